# Functions that set up the tools of a build. `build` and the scripts in .ci source this file.
# shellcheck shell=sh

fail() {
    echo "error: $1" >&2
    exit 1
}

# Puts the conda-forge packages given as NAME=VERSION first on PATH. They are installed once, for every checkout.
use_conda() {
    prefix=${XDG_CACHE_HOME:-$HOME/.cache}/pig/$(echo "$*" | tr '= ' '-+')
    if [ ! -e "$prefix/complete" ]; then
        command -v micromamba >/dev/null || fail "this needs $*; install that, or micromamba, which can fetch it"
        micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "$@" >&2
        touch "$prefix/complete"
    fi
    PATH=$prefix/bin:$PATH
}

# Makes `cargo` one that can compile for WebAssembly.
use_wasm() {
    set -- wasm32-unknown-unknown
    [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1" >&2 || use_conda rust=1.96.0 "rust-std-$1=1.96.0"
    # A browser has no system to ask for a seed; the worker hands seeds in.
    set_rustflags --cfg 'getrandom_backend="unsupported"'
}

# Node 20.11 added `import.meta.dirname`.
use_node() {
    node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 2011 ? 1 : 0)' 2>/dev/null &&
        command -v npm >/dev/null && return
    use_conda nodejs=22
}

# Installs the locked npm packages of the folder $1, unless they are there.
use_npm_packages() {
    use_node
    cmp -s "$1/package-lock.json" "$1/node_modules/.installed-lock.json" && return
    (cd "$1" && npm ci --no-audit --no-fund --ignore-scripts >&2)
    cp "$1/package-lock.json" "$1/node_modules/.installed-lock.json"
}

# Sets rustc's flags to those given, and those that keep the builder's paths out of panic messages.
set_rustflags() {
    set -- "$@" "--remap-path-prefix=${CARGO_HOME:-${USERPROFILE:-$HOME}/.cargo}=cargo" "--remap-path-prefix=$(rustc --print sysroot)=rust"
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$(printf '\037') && printf %s "$*")
    export CARGO_ENCODED_RUSTFLAGS
}
