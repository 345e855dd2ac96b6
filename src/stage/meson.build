scene_sources += files('place.c', 'place_call.c')
if small
  stage_small = files('small/row_info.c', 'small/row_int.c', 'small/row_string.c', 'small/table_row.c')
  scene_sources += stage_small + files('small/table_open.c', 'small/stream_row.c')
  gb_extra_bank += files('small/stream_row.c')
  gb_bank_0 += stage_small + files('place_call.c')
  gb_core_bank += files('place.c', 'small/table_open.c')
else
  scene_sources += files(
    'archive.c', 'bcsv.c', 'load.c', 'pose.c', 'rarc.c', 'row.c', 'stage.c', 'stage_load.c',
    'stage_order.c', 'stage_rows.c', 'stage_tables.c', 'table.c', 'text.c', 'transform.c',
    'volume.c', 'yaz0.c',
  )
endif
