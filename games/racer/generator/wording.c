/* The title of a generated track, and its line: where it is, and then what it asks of a driver. */
#include "roadworks.h"

/* In the order of LOOKS. */
static const struct {
    const char *titles[2], *place;
} venues[] = {
    {{"{Linden|Maypole|Heron|Orchard|Daisy|Vicarage|Willow} {Park|Green|Walk|Common|Meadow}",
      "{The Bandstand|Picnic Hill|Duck Pond|Rose Walk|Bank Holiday}"},
     "{The keepers have opened the park for the day|Mind the flower beds|A village affair, and "
     "taken seriously|Once a year the park is ours}."},
    {{"{Anchor|Gull|Ferry|Capstan|Herring|Pilot|Smuggler's} {Quay|Wharf|Point|Docks|Cove}",
      "{Low Tide|The Slipway|Dry Dock|Sea Wall|Fish Market}"},
     "{The boats are out, so the quays are clear|Salt on the road, and water on every side|Round "
     "the docks before the tide turns}."},
    {{"{Scorpion|Vulture|Cactus|Coyote|Dry Bone|Rattler} {Gulch|Flats|Wells|Pass|Mesa}",
      "{Mirage|Saltpan|Sirocco|High Noon|Dust Bowl|Last Water}"},
     "{A hundred miles from the nearest shade|The old mine road, swept of sand|Hot tar between the "
     "rocks|The wind redraws this one nightly}."},
    {{"{Foundry|Boiler|Piston|Rivet|Furnace|Cinder} {Yard|Row|Lane|Sidings|Works}",
      "{Gasworks|Night Shift|Slagheap|The Smelter|Scrapyard|Tank Farm}"},
     "{The works are shut, and the yard is empty|Laid out for lorries, not for this|Between the "
     "tanks, after the last shift}."},
    {{"{Jubilee|Victory|Thunder|Derby|Electric|Empire} {Bowl|Arena|Dome|Oval|Field}",
      "{Floodlights|Cup Night|Full House|Prime Time|The Cauldron}"},
     "{The stands are full|Under lights, before a loud crowd|Built to be watched|The crowd has "
     "come to see a pass}."},
    {{"{Polar|Walrus|Husky|Frozen|Reindeer|Arctic} {Bay|Lake|Sound|Flats|Trail}",
      "{Aurora|Whiteout|Permafrost|First Snow|Cold Snap|Tundra}"},
     "{Ploughed this morning, more or less|Twenty below, and getting dark|A road cut through the "
     "drifts}."},
    {{"{Market|Tramway|Station|Cathedral|Harlequin|Canal} {Square|Street|Quarter|Circus}",
      "{Uptown|Rush Hour|Old Town|Red Light|Ring Road|After Dark}"},
     "{The streets are closed until dawn|Every light is green tonight|Through the town, between "
     "the kerbs}."},
    {{"{Badger|Bracken|Foxglove|Owl|Mossy|Poacher's} {Wood|Ride|Hollow|Chase|Copse}",
      "{Timberline|Deep Woods|Pine Needles|The Clearing|Logging Road}"},
     "{A forester's road, and the trees stand close|A rally stage under the pines|Dark, damp and "
     "quick}."},
    {{"{Eagle|Granite|Ibex|Echo|Hermit's|Marmot} {Pass|Ridge|Col|Gorge|Crag}",
      "{Thin Air|Switchback|The Saddle|Rockfall|Snow Line}"},
     "{High up, where the road follows the rock|A goat track with tar on it|The pass is open for a "
     "week a year}."},
    {{"{Royal|Silver|Phoenix|Meteor|Laurel|Falcon} {Ring|Trophy|Circuit|Cup|Raceway}",
      "{Pole Position|Test Day|The Classic|Season's End|Proving Ground}"},
     "{A proper circuit, and rivals who know it|Smooth tar and white kerbs|The teams test here}."},
};

static const struct {
    const char *title, *line;
} features[FEATURE_COUNT] = {
    [FEATURE_CROSSING] =
        {"{Bow Tie|Hourglass|Crossroads|Pretzel|Give Way|Near Miss}",
         "{Go straight over the crossing|The road crosses itself: keep straight on|It is a figure "
         "of eight}{, and look both ways|, and expect company|}."},
    [FEATURE_GATE] = {"{Turnpike|Toll Road|Open and Shut|Level Crossing|Portcullis|Closing Time}",
                      "{A gate cuts a bend off|One bend can be missed, by a gate|The gate saves a "
                      "whole bend}{, while it is open|, if you time it|, half of the time}."},
    [FEATURE_SHORT_CUT] =
        {"{Cutting Corners|Rat Run|Farm Track|Back Lane|Temptation|Desire Line}",
         "{There is a short cut|A dirt track cuts one bend off|You can cut across at one place}{, "
         "and it is slow going|, at half speed|, for a price}."},
    [FEATURE_FORK] =
        {"{Parting Ways|Either Or|The Bypass|Two Minds|Wishbone|High Road}",
         "{The road forks|One straight splits|There are two ways past the island}{: short and "
         "rough, or long with a pad|, and the long way has the pad|: dirt, or a detour}."},
    [FEATURE_ICE] = {"{Black Ice|Skid Pan|Thin Ice|Deep Freeze|Glaze}",
                     "{Ice on # bend$|The sun never reaches # bend$|There is ice at # corner$}: "
                     "{point the nose early|turn before the road does|steer first and wait}."},
    [FEATURE_PAD] = {"{Slingshot|Catapult|Too Fast|Launch Pad|Late Braking|Overshoot}",
                     "{A pad throws you at # of the bends|Free speed at # pad$, just before you "
                     "need to lose it|Take a pad, and be ready to brake}."},
    [FEATURE_OIL] = {"{Blown Sump|Oil Change|Slick|Wide Berth|Greasy Spoon}",
                     "{Oil lies on the inside of # bend$|Somebody has left # slick$ on the best "
                     "line|At # bend$ there is oil where you would turn in}."},
    [FEATURE_ROUGH] = {"{Landslip|Washout|Soft Verges|Roadworks|The Long Way}",
                       "{At # bend$ the inside is rough|Dirt has spilt over # corner$|The shortest "
                       "line is through dirt at # bend$}{, so go round|: stay out of it|}."},
    [FEATURE_CHICANE] =
        {"{Shimmy|Sidestep|The Kink|Dogleg}",
         "{Two arrows at once take a chicane|Go through a chicane on the diagonal}."},
    [FEATURE_HAIRPIN] = {"{About Turn|Paper Clip|Elbow Room|Crook}",
                         "{Brake into a hairpin, and it kicks you out|A hairpin is the place to "
                         "pass|A tap of the brake gets you round the tightest}."},
    [FEATURE_BEND] = {"{Easy Street|Long Legs|Open Road|Cruise}",
                      "{Save your nitro for the longest straight|Every bend is worth a kick|It is "
                      "quick, and a wall costs dearly}."},
};

static void say_shape(const Roadworks *works, int look)
{
    Draft *draft = works->draft;
    const int hairpins = works->counts[FEATURE_HAIRPIN];
    if (works->course->kind == COURSE_SPRINT)
        draft_say_count(draft,
                        "{One run of # bends|# bends to the flag, and no second look|From end to "
                        "end, by way of # bends|No laps: you meet each of # bends once}.",
                        works->counts[FEATURE_BEND]);
    else if (hairpins >= 2 && random_chance(&draft->random, 70))
        draft_say_count(draft,
                        "{# hairpins to a lap|The road doubles back at # hairpins|A lap for the "
                        "brake, with # hairpins}.",
                        hairpins);
    else
        draft_say(draft, venues[look].place);
}

/* A track with another way round is mostly named for it. */
void wording_describe(const Roadworks *works, int look)
{
    Draft *draft = works->draft;
    int feature = 0;
    while (feature < FEATURE_BEND && works->counts[feature] == 0)
        feature++;
    if (random_chance(&draft->random, feature <= FEATURE_FORK ? 70 : 40))
        draft_entitle(draft, features[feature].title);
    else
        draft_entitle(draft, venues[look].titles[random_chance(&draft->random, 40)]);
    say_shape(works, look);
    draft_say_count(draft, features[feature].line, works->counts[feature]);
}
