# What the library's tests reach.

coverage: ### line and branch coverage of the library's tests; needs gcc and gcov
	$(Q)MAKE=$(call quoted,$(MAKE)) scripts/coverage $(call quoted,$(BUILD))

.PHONY: coverage
