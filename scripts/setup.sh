# shellcheck shell=bash
# What the scripts share: the packages that each job needs, installing them, and building. Source it.
# It never changes the working folder, and it speaks on standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=${HOPSCOPE_BUILD_DIR:-$root/build}
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# A row is: the job, its Debian package, and how to tell without dpkg that it is there (a program on the path,
# or a file of that name among the system's headers, libraries and fonts).
packages='
core       g++                    program c++
core       cmake                  program cmake
core       ninja-build            program ninja
core       libfmt-dev             file    fmt/format.h
core       libexpected-dev        file    tl/expected.hpp
core       libutfcpp-dev          file    utf8.h
core       libcli11-dev           file    CLI/CLI.hpp
core       nlohmann-json3-dev     file    nlohmann/json.hpp
core       pkgconf                program pkg-config
core       libglib2.0-dev         file    glib.h
core       libzstd-dev            file    zstd.h
core       libqrcodegen-dev       file    qrcodegen.h
window     python3-glad           program glad
window     libimgui-dev           file    imgui.h
window     libglfw3-dev           file    GLFW/glfw3.h
window     libfreetype-dev        file    ft2build.h
window     libstb-dev             file    stb_truetype.h
window     libopenal-dev          file    AL/al.h
window     libgl1                 file    libGL.so.1
window     libgl1-mesa-dri        file    *_dri.so
window     libdecor-0-plugin-1-cairo  file  libdecor-*.so
window     fonts-inter            file    Inter-SemiBold.?tf
window     fonts-jetbrains-mono   file    JetBrainsMono-Regular.?tf
window     fonts-noto-core        file    NotoSansSymbols2-Regular.ttf
window     fonts-material-design-icons-iconfont  file  MaterialIcons-Regular.ttf
display    xvfb                   program xvfb-run
display    xauth                  program xauth
tests      catch2                 file    catch2/catch*.hpp
tests      python3                program python3
pointer    xdotool                program xdotool
pointer    x11-xkb-utils          program setxkbmap
package    dpkg-dev               program dpkg-shlibdeps
package    file                   program file
package    desktop-file-utils     program desktop-file-validate
clang      clang-19               program clang++-19
sanitizers libclang-rt-19-dev     file    libclang_rt.asan*.a
sanitizers llvm-19                program llvm-symbolizer-19
check      clang-tools-19         program clang-check-19
lint       clang-format-19        program clang-format-19
lint       clang-tidy-22          program clang-tidy-22
lint       shellcheck             program shellcheck
lint       flake8                 program flake8
lint       mypy                   program mypy
web        fonts-inter            file    Inter-SemiBold.?tf
web        fonts-jetbrains-mono   file    JetBrainsMono-Regular.?tf
web        fonts-noto-core        file    NotoSansSymbols2-Regular.ttf
web        fonts-material-design-icons-iconfont  file  MaterialIcons-Regular.ttf
web        libstb-dev             file    stb_truetype.h
web        fonttools              program fonttools
web        librsvg2-bin           program rsvg-convert
web        xz-utils               program xz
node       nodejs                 program node
node       npm                    program npm
browser    chromium               program chromium
aarch64    g++-aarch64-linux-gnu  program aarch64-linux-gnu-g++
aarch64    qemu-user              program qemu-aarch64
'

say() { echo "$*" >&2; }

die() {
  say "$*"
  exit 1
}

has_program() { command -v "$1" >/dev/null; }

has_file() {
  local places=(/usr/{,local/}{include,lib,lib64,share/fonts} ${CONDA_PREFIX:+"$CONDA_PREFIX"})
  [[ -n $(find "${places[@]}" -path "*/$1" -print -quit 2>/dev/null) ]]
}

has_package() { [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

install_packages() {
  local as_root=()
  if ((EUID != 0)); then
    has_program sudo || die "Some packages are missing, and there is no sudo. As root, run: apt-get install $*"
    as_root=(sudo)
  fi
  say "Installing ${as_root[*]/sudo/through sudo }what is missing: $*"
  "${as_root[@]}" apt-get update -qq >&2 || say "The package lists could not all be updated; trying with what there is."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=900 "$@" >&2 ||
    die "These packages could not be installed: $*"
}

# need JOB...: makes sure of the packages for those jobs.
need() {
  local job package kind name missing=()
  while read -r job package kind name; do
    [[ -n $job && " $* " == *" $job "* ]] || continue
    if has_program apt-get; then
      has_package "$package" || missing+=("$package")
    else
      "has_$kind" "$name" || missing+=("$name (in Debian's $package)")
    fi
  done <<<"$packages"
  ((${#missing[@]} > 0)) || return 0
  has_program apt-get || die "$(printf 'There is no apt here. Install these, then try again:' && printf '\n  %s' "${missing[@]}")"
  install_packages "${missing[@]}"
}

# apt_from FOLDER deb|deb-src RELEASE APT-GET ARGS...: runs apt-get in the folder, against another Debian release on this
# machine's own mirror. The system's lists are left alone.
apt_from() {
  local apt=$1 release mirror
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # shellcheck disable=SC2016 # apt expands the format.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $release" "Component: main" | sed -n 1p)
  [[ -n $mirror ]] || die "apt names no Debian mirror to take packages from. Run apt-get update first."
  mkdir -p "$apt/lists/partial"
  echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg target=Packages,Sources] $mirror $3 main" >"$apt/sources.list"
  local private=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$apt/lists"
    -o "Dir::Cache=$apt" -o Dir::State::Status=/dev/null -o "APT::Sandbox::User=$(id -un)")
  apt-get "${private[@]}" update >&2
  (cd "$apt" && apt-get "${private[@]}" "${@:4}" >&2)
}

# configure FOLDER [CMAKE ARGS]
configure() {
  local folder=$1 generator=()
  shift
  [[ -f $folder/CMakeCache.txt ]] || generator=(-G Ninja)
  cmake -S "$root" -B "$folder" "${generator[@]}" -DCMAKE_UNITY_BUILD=ON \
    ${HOPSCOPE_WERROR:+"-DHOPSCOPE_WERROR=$HOPSCOPE_WERROR"} "$@" >/dev/null
}

# compile FOLDER [TARGET...]
compile() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "$cores" --target "${@:-all}" >&2
}

# build_programs: builds `hopscope` and `hopscope-cli`, which need the jobs core and window. A new folder leaves the
# tests out, so that their packages are not needed; one that has been configured before keeps them as they are.
build_programs() {
  local options=(-DHOPSCOPE_WINDOW=ON)
  [[ -f $build/CMakeCache.txt ]] || options+=(-DHOPSCOPE_TESTS=OFF)
  say "Building Hopscope in $build"
  configure "$build" "${options[@]}"
  compile "$build" hopscope hopscope-cli
}

# need_npm_packages: the tools in package.json, which check and test the page.
need_npm_packages() {
  has_program npm || need node
  (
    flock 3
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
      npm ci --prefix "$root" --no-audit --no-fund --loglevel=error >&2
  ) 3<"$root/package.json"
}

run_tests() { ctest --test-dir "$1" --parallel "$cores" --output-on-failure --no-tests=error "${@:2}"; }

# clang 19 reports a deprecated call inside libstdc++ 12's own stable_sort. g++ still reports ours.
with_clang=(-DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-Wno-deprecated-declarations)

# configure_checked FOLDER FLAGS [CMAKE ARGS]: by clang, with assertions, and with the flags of some sanitizers.
configure_checked() {
  need core tests clang sanitizers
  configure "$1" "${with_clang[@]}" -DCMAKE_BUILD_TYPE=Sanitized \
    -DCMAKE_CXX_FLAGS_SANITIZED="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fno-omit-frame-pointer $2" "${@:3}"
}

# configure_sanitized: under ASan and UBSan, with the fuzzers, and with the newest libraries that can be had.
configure_sanitized() {
  local prefix=$build/conda options=(-DHOPSCOPE_FUZZERS=ON) package
  need window
  if has_program micromamba; then
    # imgui's CMake package looks for Vulkan's headers.
    [[ -f $prefix/include/imgui.h ]] ||
      micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
        imgui=1.92 catch2=3 libvulkan-headers >&2
    # conda-forge's libraries need its own C++ runtime, which is newer than the system's, so the linker looks there first.
    # CMake then takes that folder for one of the system's, and would leave it out of the run path.
    options+=("-DCMAKE_PREFIX_PATH=$prefix" -DPKG_CONFIG_USE_CMAKE_PREFIX_PATH=OFF
      "-DCMAKE_EXE_LINKER_FLAGS=-L'$prefix/lib' -Wl,-rpath,'$prefix/lib' ${LDFLAGS:-}")
  else
    say "There is no micromamba, so Dear ImGui 1.92 and Catch2 3 are not tried."
  fi
  configure_checked "$build/sanitized" "-fsanitize=address,undefined -fno-sanitize-recover=all" "${options[@]}"
  has_program micromamba || return 0
  for package in imgui Catch2; do
    grep -qF "${package}_DIR:PATH=$prefix/" "$build/sanitized/CMakeCache.txt" || die "CMake did not take $package from $prefix."
  done
}
