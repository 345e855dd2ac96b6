/* Prints the files, tables and rows of a RARC archive. */
#include <ctype.h>
#include <inttypes.h>
#include <scene/backend/headless.h>
#include <scene/scene.h>
#include <scene/stage.h>
#include <stdio.h>
#include <string.h>

/* BCSV stores only a hash of each column's name. Others are printed as that hash. */
static const char *const known_columns[] = {"name",          "type",
                                            "l_id",          "pos_x",
                                            "pos_y",         "pos_z",
                                            "dir_x",         "dir_y",
                                            "dir_z",         "scale_x",
                                            "scale_y",       "scale_z",
                                            "Obj_arg0",      "Obj_arg1",
                                            "Obj_arg2",      "Obj_arg3",
                                            "Obj_arg4",      "Obj_arg5",
                                            "Obj_arg6",      "Obj_arg7",
                                            "SW_APPEAR",     "SW_DEAD",
                                            "SW_A",          "SW_B",
                                            "SW_SLEEP",      "SW_AWAKE",
                                            "SW_PARAM",      "CameraSetId",
                                            "MessageId",     "CastId",
                                            "ViewGroupId",   "ShapeModelNo",
                                            "CommonPath_ID", "ClippingGroupId",
                                            "GroupId",       "DemoGroupId",
                                            "MapParts_ID",   "Priority",
                                            "FollowId",      "Obj_ID",
                                            "ChildObjId",    "MarioNo",
                                            "Camera_id",     "PosName",
                                            "ZoneName",      "ScenarioNo",
                                            "ScenarioName",  "ParamScale",
                                            "AreaShapeNo",   "pnt0_x",
                                            "pnt0_y",        "pnt0_z",
                                            "pnt1_x",        "pnt1_y",
                                            "pnt1_z",        "pnt2_x",
                                            "pnt2_y",        "pnt2_z"};

static const char *column_name(const char *column) {
    uint32_t hash = scn_column_hash(column);
    for (size_t i = 0; i < sizeof known_columns / sizeof *known_columns; i++)
        if (scn_column_hash(known_columns[i]) == hash) return known_columns[i];
    return column;
}

/* A file's text may be Shift-JIS, or anything else that a terminal should not get. */
static void print_text(const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < ' ' || *at > '~' || *at == '"' || *at == '\\')
            printf("\\x%02X", *at);
        else
            putchar(*at);
    }
}

static void print_row(scn_manager *m, const scn_row *row) {
    char column[16];
    char text[256];
    printf("  %" PRIu32 ":", scn_row_index(m, row));
    for (scn_size i = 0; scn_row_column(m, row, i, column, sizeof column); i++) {
        uint8_t kind = scn_row_kind(m, row, column);
        printf(" %s=", column_name(column));
        if (kind == SCN_KIND_INT) {
            printf("%" PRId32, scn_row_int(m, row, column, 0));
        } else if (kind == SCN_KIND_FLOAT) {
            printf("%g", scn_row_float(m, row, column, 0));
        } else {
            scn_size length = scn_row_string(m, row, column, NULL, text, sizeof text);
            putchar('"');
            print_text(text);
            printf(length < sizeof text ? "\"" : "\"...");
        }
    }
    putchar('\n');
}

static int starts_with(const char *text, const char *lower_case) {
    for (; *lower_case; text++, lower_case++)
        if (tolower((unsigned char)*text) != *lower_case) return 0;
    return 1;
}

/* BCSV has no magic, so only its path says that a file has to be a table. */
static int must_be_table(const char *path) {
    size_t length = strlen(path);
    return starts_with(path, "/jmp/") || (length > 5 && starts_with(path + length - 5, ".bcsv"));
}

static scn_result print_entry(scn_manager *m, scn_archive archive, scn_id entry) {
    char path[SCN_MAX_PATH];
    scn_size size = 0;
    scn_table table;
    scn_row row;
    scn_size length = scn_archive_path(m, archive, entry, path, sizeof path);
    if (path[length - 1] == '/') {
        print_text(path);
        putchar('\n');
        return SCN_OK;
    }
    if (!scn_archive_read(m, archive, entry, &size)) return scn_last_error(m);
    scn_result result = scn_archive_table(m, archive, entry, &table);
    if (result != SCN_OK && must_be_table(path)) return result;
    print_text(path);
    printf(": %" PRIu32 " bytes", size);
    if (result == SCN_OK) printf(", a table of %" PRIu32 " rows", scn_table_count(m, &table));
    putchar('\n');
    for (scn_size i = 0; result == SCN_OK && scn_table_row(m, &table, i, &row) == SCN_OK; i++)
        print_row(m, &row);
    return SCN_OK;
}

static scn_result print_archive(scn_manager *m, const char *file) {
    scn_archive archive = scn_archive_load(m, file, 0);
    scn_result result = archive ? scn_load_poll(m, archive, 0) : scn_last_error(m);
    for (scn_id entry = 0; result == SCN_OK && entry < scn_archive_count(m, archive); entry++)
        result = print_entry(m, archive, entry);
    return result;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: stage-info FILE.arc\n", stderr);
        return 2;
    }
    scn_manager *m = scn_manager_create(NULL);
    scn_headless *files = scn_headless_create(NULL);
    scn_result result = files ? scn_backend_set(m, scn_headless_backend(files)) : SCN_ERR_MEMORY;
    if (result == SCN_OK) result = print_archive(m, argv[1]);
    if (result != SCN_OK) fprintf(stderr, "stage-info: %s\n", scn_last_message(m));
    scn_manager_destroy(m);
    scn_headless_destroy(files);
    return result != SCN_OK;
}
