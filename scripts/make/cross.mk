# The library's tests and the vectors on other processors, under qemu-user.

CROSS_PROCESSORS := aarch64 arm s390x x86_64
CROSS_CHECKS := $(CROSS_PROCESSORS:%=check-cross-%)
CROSS_SHORT_CHECKS := $(CROSS_PROCESSORS:%=check-cross-short-%)

check-cross: $(CROSS_CHECKS) ## the library's tests and the vectors on four emulated processors
check-cross-short: $(CROSS_SHORT_CHECKS) ## the same with fewer tests

# tmcalc over the library as it is tested, so that each processor compiles the library once.
$(BUILD)/tests/tmcalc-checked: $(PLAIN_CLI_OBJECTS) $(call objects,native,$(LIB_SOURCES))
	@mkdir -p $(@D)
	$(call link)

# What the emulator runs. This build's own serve for the processor of this machine's kind.
cross-programs: $(BUILD)/tests/lib-native $(BUILD)/tests/tmcalc-checked
	@:

check_cross = VECTORS=$(call quoted,$(abspath $(VECTORS))) scripts/check-cross $(BUILD)

$(CROSS_CHECKS): check-cross-%: cross-programs
	$(Q)$(check_cross) $* full

$(CROSS_SHORT_CHECKS): check-cross-short-%: cross-programs
	$(Q)$(check_cross) $* short

.PHONY: check-cross check-cross-short $(CROSS_CHECKS) $(CROSS_SHORT_CHECKS) cross-programs
