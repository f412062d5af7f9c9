# What the scripts of this folder share. They source it from the repository's root.
# shellcheck shell=bash
. pig-cli/web/toolchain.sh

mkdir -p "${CARGO_TARGET_DIR:-target}"
# shellcheck disable=SC2034 # for the scripts
built=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)

apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=600)
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

# Takes pairs of COMMAND:PACKAGE, and installs Debian's package for each command that is missing.
use_debian() {
    local pair missing=()
    for pair; do command -v "${pair%:*}" >/dev/null || missing+=("${pair##*:}"); done
    [ ${#missing[@]} = 0 ] || apt_install "${missing[@]}"
}

# Sets $work to an empty folder, which goes when the script ends.
use_work_folder() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
}

# Builds into $built/debug. With the examples, cargo picks the features that `cargo test` does, so neither rebuilds the other's crates.
build_programs() {
    cargo build --quiet --locked --workspace --bins --examples
}

# Builds into $built/release, a program at a time as `cargo install` does. The flags stay set, so that it rebuilds nothing.
# Given a target, it builds into $built/TARGET/release.
# shellcheck disable=SC2120 # most callers give none
build_release() {
    # Windows does not come with the C runtime's DLL.
    case $OSTYPE in msys* | cygwin*) set_rustflags -Ctarget-feature=+crt-static ;; *) set_rustflags ;; esac
    cargo build --quiet --locked --release -p pig-cli ${1:+--target "$1"}
    cargo build --quiet --locked --release -p pig-sim ${1:+--target "$1"}
}

use_rust_linters() {
    cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
    cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
}

use_contest_tools() {
    use_debian python3:python3 javac:default-jdk-headless
    # pyenv can leave a `mypy` on the path that does not run.
    mypy --version >/dev/null 2>&1 || apt_install mypy
}

# Makes a virtual environment in the folder $1, puts it first on PATH, and passes the rest to `pip install`.
use_virtual_environment() {
    use_debian python3:python3
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || use_conda python=3.11
    python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
    python3 -m venv "$1"
    PATH=$1/bin:$1/Scripts:$PATH
    python -m pip install --quiet --disable-pip-version-check --no-compile "${@:2}"
}

use_script_linters() {
    use_conda actionlint=1.7.12 shellcheck=0.11.0
}

package_version() {
    cargo pkgid -p pig-core | sed 's/.*[#@]//'
}
