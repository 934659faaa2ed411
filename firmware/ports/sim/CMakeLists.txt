cmake_minimum_required(VERSION 3.16)
project(cartwheel_sim C)

option(CW_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CW_STRICT "Stop at a kernel access that only a chip would mind, and compile quickly" OFF)
set(QUICKJS_INCLUDE "" CACHE PATH "The folder that holds quickjs.h")
set(QUICKJS_LIBRARY "" CACHE FILEPATH "The library of QuickJS or quickjs-ng")

include(../../core/sources.cmake)
file(GLOB SIM_SOURCES *.c)

add_executable(cartwheel-sim ${CW_CORE_SOURCES} ${SIM_SOURCES})
set_target_properties(cartwheel-sim PROPERTIES C_STANDARD 11)
target_include_directories(cartwheel-sim PRIVATE ${CW_CORE_INCLUDES})
target_include_directories(cartwheel-sim SYSTEM PRIVATE "${QUICKJS_INCLUDE}")
target_compile_definitions(cartwheel-sim PRIVATE _GNU_SOURCE)
target_compile_options(cartwheel-sim PRIVATE ${CW_CORE_OPTIONS} -Wall -Wextra)
target_link_libraries(cartwheel-sim PRIVATE "${QUICKJS_LIBRARY}" m pthread ${CMAKE_DL_LIBS})

# -O2 takes three times as long to compile as -Og, and runs a game in 60% of the time.
if(CW_STRICT OR CW_SANITIZE)
  target_compile_options(cartwheel-sim PRIVATE -Og)
else()
  target_compile_options(cartwheel-sim PRIVATE -O2)
  target_compile_definitions(cartwheel-sim PRIVATE CW_CHECKS_ONLY_BOUNDS)
endif()

if(CW_SANITIZE)
  target_compile_options(cartwheel-sim PRIVATE -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(cartwheel-sim PRIVATE -fsanitize=address,undefined)
endif()
