# `cartwheel firmware build --board NAME` copies this project, adds that board's files to it and runs idf.py there.
cmake_minimum_required(VERSION 3.22)

if(NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/main/board.cmake")
  message(FATAL_ERROR "This project has no board yet. Run: cartwheel firmware build --board NAME")
endif()

set(SDKCONFIG_DEFAULTS "sdkconfig.defaults;sdkconfig.board")
include($ENV{IDF_PATH}/tools/cmake/version.cmake)
if(IDF_VERSION_MAJOR LESS 6)
  list(PREPEND SDKCONFIG_DEFAULTS sdkconfig.idf5)
endif()
# Only what main asks for: no radio, and none of the RAM that it takes.
set(COMPONENTS main)
include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(cartwheel)

# int32_t is `long` on these chips, so QuickJS's casts between it and int break the aliasing rules.
idf_component_get_property(quickjs espressif__quickjs-ng COMPONENT_LIB)
target_compile_options(${quickjs} PRIVATE -fno-strict-aliasing -ffp-contract=off)
# ESP-IDF forbids jump tables for the sake of code that runs with the cache off, which this never does.
target_compile_options(${quickjs} PRIVATE -fjump-tables)
# Drops its assertions and debugging dumps. Set for the whole project, NDEBUG would also silence ESP_ERROR_CHECK.
target_compile_definitions(${quickjs} PRIVATE NDEBUG)
