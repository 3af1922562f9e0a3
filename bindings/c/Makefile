# The C library of lastmove. It needs Rust, a C compiler and GNU binutils.
#   make install PREFIX=DIR    the header, both libraries, the licences, and the files for pkg-config and CMake
#   make firmware              build/TARGET/liblastmove.a for a Cortex-M, with no allocator and no libc
#   make header                generates the header again, with cbindgen
#   make bench                 lookups and boards from C, beside the same in Rust

PREFIX ?= /usr/local
TARGET ?= thumbv7em-none-eabihf
CROSS ?= arm-none-eabi-
CARGO ?= cargo
CARGO_FLAGS ?=
CARGO_TARGET_DIR ?= target
BUILD ?= build
OBJCOPY ?= objcopy
export CARGO_TARGET_DIR

HEADER := include/lastmove/lastmove.h
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' ../../Cargo.toml)
# It changes only if a program that was linked before would break.
SONAME := liblastmove.so.0.2
SYSTEM_LIBS := -lpthread -ldl -lm
POINTER_BYTES = $(shell echo __SIZEOF_POINTER__ | $(CC) -E -P -)
PARENTHESIS := (
FUNCTIONS = $(shell sed -n 's/^[a-z].*[ *]\(lm_[a-z_]*\)$(PARENTHESIS).*/\1/p' $(HEADER))
# Make's own functions would split a path at its spaces.
prefix := $(shell realpath -m -s -- "$(PREFIX)")
root := $(DESTDIR)$(prefix)

.PHONY: all install firmware header bench FORCE

all: $(BUILD)/liblastmove.a $(BUILD)/liblastmove.so.$(VERSION)

# $(call archive,LINKER,OBJCOPY,AR,RUST_LIBRARY): one object that exports only the header's functions,
# so that Rust's runtime cannot clash with the program's, or with that of another Rust library.
# The second copy drops the names that only discarded code asked for.
define archive
	mkdir -p "$(@D)"
	$(1) -r --unique --gc-sections $(FUNCTIONS:%=-u %) "$(4)" -o "$(@D)/lastmove.o"
	$(2) --strip-debug -R .llvmbc -R .llvmcmd -R .group --wildcard -G 'lm_*' "$(@D)/lastmove.o"
	$(2) --strip-unneeded "$(@D)/lastmove.o"
	rm -f "$@" && $(3) rcs "$@" "$(@D)/lastmove.o"
endef

$(BUILD)/liblastmove.a: FORCE
	$(CARGO) build --locked --profile binding $(CARGO_FLAGS)
	$(call archive,$(LD),$(OBJCOPY),$(AR),$(CARGO_TARGET_DIR)/binding/liblastmove_c.a)

$(BUILD)/liblastmove.so.$(VERSION): $(BUILD)/liblastmove.a
	$(CC) -shared $(LDFLAGS) -Wl,-soname,$(SONAME),-z,defs,-z,nodelete "$(BUILD)/lastmove.o" $(SYSTEM_LIBS) -o "$@"

firmware: $(BUILD)/$(TARGET)/liblastmove.a

$(BUILD)/$(TARGET)/liblastmove.a: FORCE
	$(CARGO) build --locked --profile firmware --no-default-features --target $(TARGET) $(CARGO_FLAGS)
	$(call archive,$(CROSS)ld,$(CROSS)objcopy -R .note.GNU-stack,$(CROSS)ar,$(CARGO_TARGET_DIR)/$(TARGET)/firmware/liblastmove_c.a)

install: all
	install -d "$(root)/include/lastmove" "$(root)/lib/pkgconfig" "$(root)/lib/cmake/lastmove" "$(root)/share/doc/lastmove"
	install -m 644 ../../LICENSE-APACHE ../../LICENSE-MIT THIRD-PARTY.txt "$(root)/share/doc/lastmove"
	install -m 644 $(HEADER) "$(root)/include/lastmove"
	install -m 644 "$(BUILD)/liblastmove.a" "$(root)/lib"
	install -m 755 "$(BUILD)/liblastmove.so.$(VERSION)" "$(root)/lib"
	ln -sf liblastmove.so.$(VERSION) "$(root)/lib/$(SONAME)"
	ln -sf $(SONAME) "$(root)/lib/liblastmove.so"
	for file in pkgconfig/lastmove.pc cmake/lastmove/lastmove-config.cmake cmake/lastmove/lastmove-config-version.cmake; do \
		sed -e 's|@PREFIX@|$(prefix)|; s|@VERSION@|$(VERSION)|; s|@SONAME@|$(SONAME)|; s|@LIBS@|$(SYSTEM_LIBS)|' \
			-e 's|@POINTER_BYTES@|$(POINTER_BYTES)|g' "packaging/$${file##*/}.in" >"$(root)/lib/$$file" || exit; \
	done

header:
	cbindgen --quiet --output $(HEADER)

bench: $(BUILD)/liblastmove.a
	$(CC) -O2 -fPIC -Wall -Wextra -Werror -Iinclude -c benches/lookup.c -o "$(BUILD)/lookup.o"
	$(CARGO) rustc --locked --profile binding --bench lookup -- --emit "link=$(abspath $(BUILD))/lookup" \
		-C "link-arg=$(abspath $(BUILD))/lookup.o" -C "link-arg=$(abspath $(BUILD))/lastmove.o"
	"$(BUILD)/lookup" "$(BUILD)/million.table"
