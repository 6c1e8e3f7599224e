from cards import is_valid


def test_right_check_digits():
    assert is_valid("79927398713")
    assert is_valid("4111111111111111")


def test_wrong_check_digits():
    assert not is_valid("79927398710")
    assert not is_valid("4111111111111112")
