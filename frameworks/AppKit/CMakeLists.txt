# AppKit is GNUstep's GUI. Its back ends are bundles, so X11 is loaded only for an application.

set(gui "${GRAFT_UPSTREAM}/gui")
set(back "${GRAFT_UPSTREAM}/back")
set(resources share/Libraries/gnustep-gui/Versions/0.32/Resources)

# Writes FOLDER/config.h, as upstream's configure would with the packages of the manifest.
function(write_config folder)
    list(TRANSFORM ARGN REPLACE "^([^=]+)$" "\\1=1")
    list(TRANSFORM ARGN REPLACE "^([^=]+)=(.+)" "#define \\1 \\2\n")
    list(JOIN ARGN "" text)
    file(CONFIGURE OUTPUT ${folder}/config.h CONTENT "${text}")
endfunction()

write_config(gui HAVE_ATAN2F HAVE_FLOORF HAVE_RINT HAVE_RINTF HAVE_GETMNTENT HAVE_MNTENT_H
    MNT_FSNAME=mnt_fsname MNT_MEMB=mnt_dir HAVE_STATFS HAVE_STATVFS HAVE_STRUCT_STATFS_F_FLAGS
    HAVE_STRUCT_STATVFS_F_FLAG HAVE_SYS_STATVFS_H HAVE_SYS_VFS_H HAVE_SYS_STAT_H HAVE_SYS_TYPES_H
    HAVE_UNISTD_H HAVE_JPEGLIB_H HAVE_LIBJPEG HAVE_LIBGIF HAVE_LIBPNG HAVE_PNG_H HAVE_LIBTIFF
    HAVE_UNICODE_UCHAR_H HAVE_UNICODE_USTRING_H)
set(back_ends SERVER_x11=1 SERVER_win32=2 SERVER_wayland=3 SERVER_headless=4 GRAPHICS_xdps=0
    GRAPHICS_art=1 GRAPHICS_xlib=2 GRAPHICS_winlib=3 GRAPHICS_cairo=4 GRAPHICS_opal=5
    GRAPHICS_headless=6 HAVE_SYSLOG HAVE_SYSLOG_H HAVE_UNISTD_H HAVE_USLEEP)
write_config(back ${back_ends} BUILD_SERVER=SERVER_x11 BUILD_GRAPHICS=GRAPHICS_cairo HAVE_FC
    HAVE_LIBXEXT HAVE_LIBXMU HAVE_SHMCTL HAVE_UTF8 HAVE_X11_EXTENSIONS_SHAPE_H
    HAVE_X11_EXTENSIONS_SYNC_H HAVE_X11_EXTENSIONS_XRANDR_H HAVE_X11_EXTENSIONS_XSHM_H HAVE_XCURSOR
    HAVE_XFIXES HAVE_XINTERNATOMS HAVE_XRANDR HAVE_XSHAPE HAVE_XUTF8LOOKUPSTRING USE_XIM XRENDER XSHM)
write_config(headless ${back_ends} BUILD_SERVER=SERVER_headless BUILD_GRAPHICS=GRAPHICS_headless)

set(GNUSTEP_GUI_VERSION 0.32.0)
set(GNUSTEP_GUI_MAJOR_VERSION 0)
set(GNUSTEP_GUI_MINOR_VERSION 32)
set(GNUSTEP_GUI_SUBMINOR_VERSION 0)
configure_file("${gui}/Headers/Additions/GNUstepGUI/GSVersion.h.in" include/GNUstepGUI/GSVersion.h @ONLY)

graft_stage_files("${gui}/Headers" include AppKit/*.h Cocoa/*.h)
graft_stage_files("${gui}/Headers/Additions" include GNUstepGUI/*.h)
graft_stage_file("${CMAKE_CURRENT_BINARY_DIR}/include/GNUstepGUI/GSVersion.h" include/GNUstepGUI/GSVersion.h)
graft_stage_files("${gui}/Images" share/Images *.tiff *.strings)
graft_stage_files("${gui}/KeyBindings" share/KeyBindings *.dict)
graft_stage_files("${gui}/PrinterTypes" share/PostScript *.ps)
graft_stage_files("${gui}/PrinterTypes/English.lproj" share/PostScript/PPD *.ppd)
graft_stage_files("${gui}/Panels" ${resources} *.gorm *.classes *.info *.tiff)
graft_stage_files("${gui}/Resources" ${resources} *.strings)
graft_stage_text(${resources}/Info-gnustep.plist
    "{ NSExecutable = gnustep-gui; NSPrincipalClass = NSApplication; CFBundleVersion = 0.32.0; }\n")
graft_stage_file("${gui}/COPYING.LIB" licences/gnustep-gui-and-back)
graft_stage_file("${gui}/COPYING" licences/gnustep-gui-tools)

graft_add_framework(AppKit)

# Makes `target` one of GNUstep's, with the config.h of the given folder. An application's time goes
# to cairo and Foundation, and optimizing would double that of the build.
function(gui_sources target config)
    graft_upstream_sources(${target})
    target_link_libraries(${target} PRIVATE gnustep-flags unoptimized)
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${config}"
        "${CMAKE_CURRENT_BINARY_DIR}/include" "${gui}/Headers/Additions" "${gui}/Headers"
        "${back}/Headers" ../CoreData/include ${AppKit_modules_INCLUDE_DIRS} ${back_modules_INCLUDE_DIRS})
    target_compile_definitions(${target} PRIVATE BACKEND_BUNDLE=1 GNUSTEP_BASE_HAVE_LIBXML=1
        GNU_GUI_LIBRARY=1 GNUSTEP_TARGET_DIR="." GNUSTEP_TARGET_CPU="${CMAKE_SYSTEM_PROCESSOR}"
        GNUSTEP_TARGET_OS="linux-gnu" LIBRARY_COMBO="ng-gnu-gnu")
endfunction()

add_library(unoptimized INTERFACE)
target_compile_options(unoptimized INTERFACE -O0)
pkg_check_modules(back_modules REQUIRED QUIET
    cairo fontconfig freetype2 x11 xcursor xext xfixes xmu xrandr xrender xt)

file(GLOB sources "${gui}/Source/*.m")
list(FILTER sources EXCLUDE REGEX "/(GSGhostscriptImageRep|NSButtonImageSource)\\.m$")
add_library(gui OBJECT ${sources})
gui_sources(gui gui)
target_sources(AppKit PRIVATE $<TARGET_OBJECTS:gui>)
target_link_libraries(AppKit PRIVATE gif)
set_target_properties(AppKit PROPERTIES SOVERSION 0.32)

# add_bundle(FOLDER NAME PRINCIPAL-CLASS CONFIG PATTERN...) builds share/FOLDER/NAME.bundle.
function(add_bundle folder name principal_class config)
    set(bundle share/${folder}/${name}.bundle)
    file(GLOB sources ${ARGN})
    add_library(${name} MODULE ${sources})
    gui_sources(${name} ${config})
    target_include_directories(${name} PRIVATE "${gui}/Source")
    graft_link_image(${name})
    target_link_libraries(${name} PRIVATE AppKit)
    file(RELATIVE_PATH to_lib "/${bundle}" /lib)
    string(REPLACE $ORIGIN $ORIGIN/${to_lib} run_path "${GRAFT_RPATH}")
    set_target_properties(${name} PROPERTIES INSTALL_RPATH "${run_path}"
        PREFIX "" SUFFIX "" LIBRARY_OUTPUT_DIRECTORY "${GRAFT_STAGE}/${bundle}")
    graft_stage_text(${bundle}/Resources/Info-gnustep.plist
        "{ NSExecutable = \"${name}\"; NSPrincipalClass = ${principal_class}; }\n")
endfunction()

set(from "${back}/Source")
add_bundle(Bundles libgnustep-back-032 GSBackend back
    "${from}/GSBackend.m" "${from}/gsc/*.[cm]" "${from}/x11/*.[cm]" "${from}/fontconfig/*.m"
    "${from}/cairo/Cairo*.m" "${from}/cairo/XGCairo[MSX]*.m")
target_link_libraries(libgnustep-back-032 PRIVATE ${back_modules_LINK_LIBRARIES})
add_bundle(Bundles libgnustep-headless-032 GSBackend headless
    "${from}/GSBackend.m" "${from}/gsc/*.[cm]" "${from}/headless/*.m")

add_bundle(Bundles/TextConverters RTFConverter RTFConsumer gui "${gui}/TextConverters/RTF/*.m")
add_bundle(Bundles/GSPrinting GSLPR GSLPRPrincipalClass gui "${gui}/Printing/GSLPR/*.m")
set(from "${gui}/ColorPickers")
add_bundle(ColorPickers StandardPicker GSStandardColorPicker gui "${from}/GS[CGHRS]*.m")
add_bundle(ColorPickers NamedPicker GSNamedColorPicker gui "${from}/GSNamed*.m")
add_bundle(ColorPickers WheelPicker GSWheelColorPicker gui "${from}/GSWheel*.m")
foreach(picker Standard Named Wheel)
    graft_stage_files("${from}" share/ColorPickers/${picker}Picker.bundle/Resources *.tiff)
endforeach()

# The list of services, and the pasteboard's daemon.
add_executable(make_services "${gui}/Tools/make_services.m")
gui_sources(make_services gui)
add_executable(gpbs "${back}/Tools/gpbs.m" "${back}/Tools/xpbs.m" "${back}/Source/x11/xdnd.c")
gui_sources(gpbs back)
target_link_libraries(gpbs PRIVATE ${back_modules_LINK_LIBRARIES})
foreach(tool make_services gpbs)
    graft_link_image(${tool})
    target_link_libraries(${tool} PRIVATE AppKit)
    set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${GRAFT_STAGE}/bin")
endforeach()
