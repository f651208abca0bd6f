#include "list.h"

#include <arcade/text.h>

void list_draw_row(Canvas *canvas, Rect area, ListRow row)
{
    const Colour label_colour = row.is_chosen ? BLACK : SILVER;
    Canvas line = canvas_window(canvas, area, (Point){0, 0});
    canvas_fill(&line, line.visible, ' ', (Style){BLACK, row.is_chosen ? WHITE : COAL});
    canvas_format(&line, (Point){0, 0}, ink(row.is_dim ? GREY : label_colour), "%c %s",
                  row.is_chosen ? '>' : ' ', row.label);
    const int column = row.value_column > 0 ? row.value_column : area.w - text_width(row.value);
    canvas_format(&line, (Point){column - 1, 0}, ink(row.is_chosen ? BLACK : row.value_colour),
                  " %s", row.value);
}
