#include "recorded_picture.h"

static const Canvas *draw(void *context, const Session *session)
{
    RecordedPicture *picture = context;
    picture->scene.run = session->run;
    picture->scene.view.calm = true;
    if (session->header.in_room.room[0])
        scene_show_to_seat(&picture->scene, session->header.in_room.seat);
    picture->scene.view.ghost = session_ghost(session, session->run);
    scene_draw_plain(&picture->scene, &picture->canvas);
    return &picture->canvas;
}

FrameSource recorded_picture_source(RecordedPicture *picture)
{
    return (FrameSource){draw, picture};
}

void recorded_picture_free(RecordedPicture *picture)
{
    scene_show(&picture->scene, NULL);
    canvas_free(&picture->canvas);
    *picture = (RecordedPicture){0};
}
