# The tests under AddressSanitizer and UndefinedBehaviorSanitizer, in a build for each compiler.

SANITIZER_CHECKS := check-sanitizers-gcc check-sanitizers-clang
sanitize = +$(Q)MAKE=$(call quoted,$(MAKE)) scripts/sanitize $1 $(BUILD)/sanitize-$1

check-sanitizers: $(SANITIZER_CHECKS) ### the tests under ASan and UBSan, with gcc and with clang

# check-secrets is left out, as it needs Valgrind, which cannot run a build with sanitizers.
$(SANITIZER_CHECKS): check-sanitizers-%:
	$(call sanitize,$*) $(LIB_CHECKS) check-headers check-threads check-cli check-bench check-completion

# Parts of the names of the library's tests that reach every algorithm and every kernel loop with
# few cases.
BRIEF_TESTS := thresholds guard_pages surviv
check-sanitizers-briefly: ### a short form of check-sanitizers, with clang
	$(call sanitize,clang) check-lib-briefly check-cli

check-lib-briefly: $(BUILD)/tests/lib-native
	$(Q)$(foreach name,$(BRIEF_TESTS),$< $(name) &&) :

.PHONY: check-sanitizers check-sanitizers-briefly check-lib-briefly $(SANITIZER_CHECKS)
