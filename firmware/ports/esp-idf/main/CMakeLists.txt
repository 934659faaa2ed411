# Sets CW_CORE, the core's folder, and CW_BOARD_SOURCES.
include("${CMAKE_CURRENT_LIST_DIR}/board.cmake")
include("${CW_CORE}/sources.cmake")

idf_component_register(
  SRCS main.c buses.c flash.c memory.c pwm.c serial.c speaker.c timing.c ${CW_BOARD_SOURCES} ${CW_CORE_SOURCES}
  LDFRAGMENTS hot_code.lf
  PRIV_INCLUDE_DIRS . ${CW_CORE_INCLUDES}
  PRIV_REQUIRES esp_adc esp_driver_dac esp_driver_gpio esp_driver_i2c esp_driver_i2s esp_driver_ledc esp_driver_spi
                esp_driver_uart esp_driver_usb_serial_jtag esp_partition esp_psram esp_timer)

target_compile_options(${COMPONENT_LIB} PRIVATE ${CW_CORE_OPTIONS})
