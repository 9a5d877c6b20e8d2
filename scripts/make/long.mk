# The tests that `make check` skips for their time and memory: products at the transform's limit.

check-long: $(BUILD)/tests/lib-native ## the library's tests that run only from TMATH_TEST_SCALE=10
	$(Q)TMATH_TEST_SCALE=10 $< from_scale_10

.PHONY: check-long
