#include "lettering.h"

#include <arcade/shape.h>
#include <ctype.h>
#include <string.h>

enum { PIXEL_WIDTH_LIMIT = 256 };

/* A letter is its five rows of pixels, with a space between rows. */
static const char *const letters[128] = {
    ['A'] = ".##. #..# #### #..# #..#",
    ['B'] = "###. #..# ###. #..# ###.",
    ['C'] = ".### #... #... #... .###",
    ['D'] = "###. #..# #..# #..# ###.",
    ['E'] = "#### #... ###. #... ####",
    ['F'] = "#### #... ###. #... #...",
    ['G'] = ".### #... #.## #..# .###",
    ['H'] = "#..# #..# #### #..# #..#",
    ['I'] = "### .#. .#. .#. ###",
    ['J'] = "..## ...# ...# #..# .##.",
    ['K'] = "#..# #.#. ##.. #.#. #..#",
    ['L'] = "#... #... #... #... ####",
    ['M'] = "#...# ##.## #.#.# #...# #...#",
    ['N'] = "#...# ##..# #.#.# #..## #...#",
    ['O'] = ".##. #..# #..# #..# .##.",
    ['P'] = "###. #..# ###. #... #...",
    ['Q'] = ".##. #..# #..# #.#. .#.#",
    ['R'] = "###. #..# ###. #.#. #..#",
    ['S'] = ".### #... .##. ...# ###.",
    ['T'] = "##### ..#.. ..#.. ..#.. ..#..",
    ['U'] = "#..# #..# #..# #..# .##.",
    ['V'] = "#...# #...# #...# .#.#. ..#..",
    ['W'] = "#...# #...# #.#.# ##.## #...#",
    ['X'] = "#..# #..# .##. #..# #..#",
    ['Y'] = "#...# .#.#. ..#.. ..#.. ..#..",
    ['Z'] = "#### ...# .##. #... ####",
    ['0'] = "### #.# #.# #.# ###",
    ['1'] = ".#. ##. .#. .#. ###",
    ['2'] = "### ..# ### #.. ###",
    ['3'] = "### ..# .## ..# ###",
    ['4'] = "#.# #.# ### ..# ..#",
    ['5'] = "### #.. ### ..# ###",
    ['6'] = "### #.. ### #.# ###",
    ['7'] = "### ..# .#. .#. .#.",
    ['8'] = "### #.# ### #.# ###",
    ['9'] = "### #.# ### ..# ###",
    [' '] = ".. .. .. .. ..",
    ['!'] = "# # # . #",
    ['-'] = ".. .. ## .. ..",
    [':'] = ". # . # .",
};

static const char *letter_for(char character)
{
    const unsigned char code = (unsigned char)character;
    return code < LENGTH(letters) ? letters[toupper(code)] : NULL;
}

/* In pixels; 0 if the text has a character that there is no letter for. */
static int width_in_pixels(const char *text)
{
    int width = -1;
    for (; *text && width < PIXEL_WIDTH_LIMIT; text++) {
        if (!letter_for(*text))
            return 0;
        width += (int)strcspn(letter_for(*text), " ") + 1;
    }
    return width < PIXEL_WIDTH_LIMIT ? int_max(0, width) : 0;
}

typedef struct Lettering {
    char pixels[LETTERING_ROWS][PIXEL_WIDTH_LIMIT];
    const Colour *colours;
} Lettering;

static Paint paint_letters(const void *context, Vec at)
{
    const Lettering *lettering = context;
    const int row = fixed_floor(at.y);
    return lettering->pixels[row][fixed_floor(at.x)] == '#'
               ? paint_flat(lettering->colours[row], '#')
               : (Paint){0};
}

void lettering_draw_heading(Canvas *canvas, const View *view, Rect area, const char *text,
                            Colour colour)
{
    const Colour colours[LETTERING_ROWS] = {colour_light(colour), colour, colour, colour,
                                            colour_dim(colour)};
    const int width = width_in_pixels(text);
    Lettering lettering = {.colours = colours};
    for (size_t left = 0; *text && width > 0; text++) {
        const char *letter = letter_for(*text);
        const size_t letter_width = strcspn(letter, " ");
        for (size_t row = 0; row < LETTERING_ROWS; row++)
            memcpy(&lettering.pixels[row][left], &letter[row * (letter_width + 1)], letter_width);
        left += letter_width + 1;
    }
    shape_stretch(canvas, view, (Shape){paint_letters, &lettering}, (Point){width, LETTERING_ROWS},
                  area);
}

Point lettering_heading_size(const char *text, int columns)
{
    const int width = width_in_pixels(text);
    if (width == 0 || width > columns)
        return (Point){0, 0};
    return (Point){2 * width <= columns ? 2 * width : width, LETTERING_ROWS};
}
