# The secrets check and the unit tests under other compilers and levels of optimisation.

NEWEST_COMPILERS := newest-gcc newest-clang
COMPILER_CHECKS := $(foreach compiler,gcc clang $(NEWEST_COMPILERS), \
	$(addprefix check-compiler/$(compiler)/,O0 Og O1 O2 O3 Os))

check-compilers: $(COMPILER_CHECKS) ### secrets and unit tests under four compilers, at six levels each
check-compilers-briefly: check-compiler/newest-gcc/O2 check-compiler/newest-clang/O3 ### two of those

$(NEWEST_COMPILERS:%=fetch-%): fetch-newest-%:
	$(Q)scripts/fetch-compiler $* $(BUILD)/compilers/newest-$*
$(filter check-compiler/newest-gcc/%,$(COMPILER_CHECKS)): fetch-newest-gcc
$(filter check-compiler/newest-clang/%,$(COMPILER_CHECKS)): fetch-newest-clang

# Each compiler builds the library as its users would. The tests' objects are compiled only once, by
# $(CC), and linked with each of those libraries.
$(COMPILER_CHECKS): check-compiler/%: $(call objects,native,$(LIB_TEST_SOURCES))
	$(Q)scripts/check-compiler $(BUILD)/compilers $(subst /, ,$*) $(filter %.o,$^) $(TEST_LIBS)

.PHONY: check-compilers check-compilers-briefly $(COMPILER_CHECKS) $(NEWEST_COMPILERS:%=fetch-%)
