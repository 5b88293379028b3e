class InputError(ValueError):
    """A refusal: `code` is for programs, and `message` names the cause and the way out."""

    def __init__(
        self,
        code: str,
        message: str,
        word: str | None = None,
        suggested_size: int | None = None,
    ) -> None:
        super().__init__(code, message, word, suggested_size)
        self.code = code
        self.message = message
        self.word = word
        self.suggested_size = suggested_size

    def __str__(self) -> str:
        return self.message
