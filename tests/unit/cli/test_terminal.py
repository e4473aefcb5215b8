from constructs_rancher.cli.terminal import printable


def test_control_characters_go_and_the_joiners_of_a_word_stay():
    assert printable("a\x1b[2J\u202eb") == "a [2J b"
    assert printable("\u0645\u06cc\u200c\u0631\u0648\u062f") == "\u0645\u06cc\u200c\u0631\u0648\u062f"
