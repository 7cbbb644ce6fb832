"""What a result is not. The About screen and every document say the same."""

CAVEATS = (
    (
        "A range is missing data, not confidence.",
        (
            "Its ends show the result if every unknown took the lowest score, and if every one "
            "took the highest. Nothing says that the truth is near the middle."
        ),
    ),
    (
        "Scores are judgments, not measurements.",
        "They are a view of one proposal at one time, and not a rating of an organisation.",
    ),
    (
        "The guides are editorial.",
        "They take positions that thoughtful people dispute, and they are open to challenge.",
    ),
    (
        "No rubric replaces a conversation.",
        "Talk to the applicant, and to the people whom the work is for.",
    ),
    (
        "A strong review is a reason to trust a team.",
        "Tight conditions on the money can undo the very judgment that you chose to back.",
    ),
    (
        "Everything stays in the reviewer's browser.",
        "Nothing is sent to a server, so clearing the browser loses all that was not downloaded.",
    ),
)
