#include "structures.h"

enum { PART_ROWS = 7, WING_COLUMNS = 8, SPAN_COLUMNS = 5, BRIDGE_COLUMNS = 8, SHIELD_ROWS = 3 };

/* The left half of a ship is a wing, perhaps a span, and half a bridge. They all meet on the same
 * rows. */
typedef const char *const ShipPart[PART_ROWS];

/* clang-format off */
static ShipPart wings[] = {
    {"",
     "      __",
     "  __--'#",
     " <======",
     "   '--\\#",
     "      V", ""},
    {" /\\",
     "|##|____",
     "|o#|####",
     "|##|====",
     " \\/ '--#",
     " V", ""},
    {"\\.",
     "\\#\\_   _",
     " \\##\\_/#",
     "  >o####",
     " /##/'--",
     "/'V", ""},
    {"",
     "  .--.__",
     " (o##o##",
     "(=======",
     " '\\##/--",
     "   VV", ""},
    {"    .",
     "   /|___",
     "  /#o###",
     " /######",
     "/##/\"\"\\#",
     "|#/",
     "V"},
};

static ShipPart spans[] = {
    {"",
     "_____",
     "#o###",
     "=====",
     "##o##",
     "\\###/",
     "  V"},
    {"  |",
     "_/^\\_",
     "#####",
     "o=o=o",
     "--.--",
     "  V", ""},
    {"",
     "_   _",
     "#[o]#",
     "#####",
     "'\\#/'",
     "  V", ""},
};

static ShipPart bridges[] = {
    {"    _.--",
     "_.-'##@@",
     "##o###@@",
     "========",
     "#o###o##",
     "  \\#####",
     "    '-V-"},
    {"     |\\_",
     "____/#@@",
     "##o###@@",
     "########",
     "###o##o#",
     " '-\\####",
     "   V '-#"},
    {"  .-====",
     "_(###(@@",
     "#####(@@",
     "=o==o===",
     "########",
     " \\#/ \\##",
     "  V   'V"},
    {" /\\   /\\",
     "/##\\_/@@",
     "#o####@@",
     "###o####",
     "==\\#####",
     "   \\##o#",
     "    V\\##"},
    {"      .^",
     "_  _/[@@",
     "#\\/##[@@",
     "###=====",
     "#/\\#o#o#",
     "V  \\####",
     "     \\V#"},
    {" .    ._",
     "_|_.-<@@",
     "#####<@@",
     "o#o#o###",
     "-=#####=",
     "   \\##/ ",
     "    VV"},
    {"   o--==",
     "___|##@@",
     "#=#=##@@",
     "######o#",
     "##/^\\###",
     "\\V   \\##",
     "       V"},
};
/* clang-format on */

static void add_ship_part(Plot *plot, int column, ShipPart part)
{
    for (int row = 0; row < PART_ROWS; row++)
        plot_text(plot, (Point){column, row}, part[row]);
}

Plot structures_draw_ship(Random *random)
{
    const int span = random_chance(random, 75) ? SPAN_COLUMNS : 0;
    Plot plot = plot_new((Point){2 * (WING_COLUMNS + span + BRIDGE_COLUMNS), PART_ROWS}, ' ');
    add_ship_part(&plot, 0, wings[random_below(random, LENGTH(wings))]);
    if (span > 0)
        add_ship_part(&plot, WING_COLUMNS, spans[random_below(random, LENGTH(spans))]);
    add_ship_part(&plot, WING_COLUMNS + span, bridges[random_below(random, LENGTH(bridges))]);
    plot_mirror(&plot);
    plot_trim(&plot, ' ');
    return plot;
}

/* The left end of each row of a shield. Its last glyph goes on to the middle. */
static const char *const shield_ends[][SHIELD_ROWS] = {
    {" /#", "#", "## "}, {" _", "/#", " "},    {"  /#", " /#", "/#"}, {" /#", "/#", "#  "},
    {"_", "#", "#| "},   {" .-", "(#", " '-"}, {"#", "# ", "# "},     {"/#", "\\#", " "},
};

static void add_shield(Plot *plot, const char *const *ends, int middle, int half_width)
{
    Plot shield = plot_new((Point){2 * half_width, SHIELD_ROWS}, ' ');
    for (int row = 0; row < SHIELD_ROWS; row++)
        for (int x = 0; x < half_width; x++)
            plot_put(&shield, (Point){x, row}, ends[row][int_min(x, text_width(ends[row]) - 1)]);
    plot_mirror(&shield);
    for (Point cell = {0, 0}; cell.y < SHIELD_ROWS; cell.y++)
        for (cell.x = 0; cell.x < shield.size.x; cell.x++)
            plot_put(plot, (Point){middle - half_width + cell.x, cell.y}, plot_at(&shield, cell));
    plot_free(&shield);
}

Plot structures_draw_shields(Random *random, int columns)
{
    const int count = random_between(random, 2, int_clamp(columns / 6, 2, 5));
    const int half_width = int_max(3, columns / count / 2);
    const int style = random_below(random, LENGTH(shield_ends));
    const int margin = random_between(random, 0, 8);
    Plot plot = plot_new((Point){FIELD_WIDTH, SHIELD_ROWS}, ' ');
    for (int i = 0; 2 * i < count; i++)
        add_shield(&plot, shield_ends[style],
                   margin + (FIELD_WIDTH - 2 * margin) * (2 * i + 1) / (2 * count),
                   half_width + (2 * i + 1 == count ? 1 : 0));
    plot_mirror(&plot);
    return plot;
}
