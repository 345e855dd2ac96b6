/** @file
 * Levels: includes rows, tables and archives, and loads whole stages. */
#ifndef SCN_STAGE_H
#define SCN_STAGE_H

#include <scene/archive.h>

SCN_BEGIN_DECLS
#if !SCN_SMALL

/** @defgroup stages Stages
 * A stage is a main zone and the zones placed in it, each an archive, with the layers that one
 * scenario selects. scn_load_poll() loads and checks all of it without touching a scene. It can
 * then be placed any number of times. Large profile only.
 * @{ */

typedef scn_handle scn_stage; /**< The handle of a stage. */

/** What to load. Zero is the default for every field but the first and #name. */
typedef struct scn_stage_config {
    scn_size struct_size; /**< `sizeof(scn_stage_config)`. */
    uint32_t scenario;    /**< The `ScenarioNo`. Default 1. */
    /** The limit on the unpacked bytes of all archives, and on the bytes of all tables, where a
     * zone's count each time that it is placed. Default #SCN_DEFAULT_MAX_SIZE. */
    scn_size max_size;
    scn_count max_rows; /**< The limit on rows, counted in the same way. Default 1,048,576. */
    /** A loaded stage, such as another scenario of this one, whose archives are shared instead of
     * read again. It may be released at any time. */
    scn_stage share;
    const char *name;      /**< The stage's name. It is copied. */
    const char *directory; /**< Where its files are. It is copied. Default "StageData". */
} scn_stage_config;

/** Starts to load `DIRECTORY/NAME/NAMEScenario.arc` and each placed zone's `DIRECTORY/ZONE.arc`, or
 * else `DIRECTORY/ZONE/ZONEMap.arc`, through the backend's `read_file`; 0 on failure. */
SCN_API scn_stage scn_stage_load(scn_manager *m, const scn_stage_config *config);

/** As scn_table_place(), for the start point's row and then #SCN_STAGE_OBJECTS. A start point that
 * is missing gives #SCN_ERR_NOT_FOUND, unless it is the default one and the stage has none. */
SCN_API scn_result scn_stage_place(scn_manager *m, scn_stage stage, scn_placement *placement);

#define SCN_STAGE_OBJECTS 0   /**< The `Placement` and `MapParts` rows, in the order of placing. */
#define SCN_STAGE_STARTS 1    /**< The `Start` rows: where the player can start. */
#define SCN_STAGE_POSITIONS 2 /**< The `GeneralPos` rows: named positions. */
#define SCN_STAGE_CHILDREN 3  /**< The `ChildObj` rows, which are not placed. */
#define SCN_STAGE_PATHS 4     /**< The `CommonPathInfo` rows. */
#define SCN_STAGE_ZONES 5     /**< `ZoneList`: a zone's id is its row. */
#define SCN_STAGE_SCENARIOS 6 /**< `ScenarioData`: every scenario. */

/** Opens an `SCN_STAGE_` list as a table. The first five join the selected layers of each zone. */
SCN_API scn_result scn_stage_table(scn_manager *m, scn_stage stage, uint8_t list, scn_table *table);

/** Gets the first start point of a zone whose `MarioNo` is @p start, or #SCN_ERR_NOT_FOUND. It
 * costs O(log n), once a first call has indexed the start points. */
SCN_API scn_result scn_stage_start(scn_manager *m, scn_stage stage, scn_id zone, uint32_t start,
                                   scn_row *row);

/** A new handle, which the caller releases, to a placed zone's cached archive; 0 on failure. */
SCN_API scn_archive scn_stage_archive(scn_manager *m, scn_stage stage, scn_id zone);

/** The number of switches: each scn_row_switch() of the stage is below it. 0 on failure. */
SCN_API scn_count scn_stage_switch_count(scn_manager *m, scn_stage stage);

/** The id of the zone that a row lies in; #SCN_NO_ID if it is in none. */
SCN_API scn_id scn_row_zone(scn_manager *m, const scn_row *row);

/** The switch in a column such as `SW_A`, as a number that is unique in the stage; #SCN_NO_ID for
 * none and on failure. The shared ids 1000 to 1127 become 0 to 127. Each placed zone has 128 more,
 * for its ids 0 to 127. A row outside a stage counts as the main zone's. */
SCN_API scn_id scn_row_switch(scn_manager *m, const scn_row *row, const char *column);

/** Gets the path in @p row's zone whose `l_id` is @p id, which is usually the row's
 * `CommonPath_ID`, or gives #SCN_ERR_NOT_FOUND. */
SCN_API scn_result scn_row_path(scn_manager *m, const scn_row *row, int32_t id, scn_row *path);

/** Opens the points of a path. Read each with scn_row_point(): `pnt0` is the point, and `pnt1` and
 * `pnt2` are its handles. A row that is no path gives #SCN_ERR_KIND. */
SCN_API scn_result scn_row_path_points(scn_manager *m, const scn_row *path, scn_table *points);

/** @} */

#endif
SCN_END_DECLS
#endif
