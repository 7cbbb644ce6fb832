"""The currencies on offer. Any other can be typed with an amount, as in "500 TZS"."""

CURRENCIES = (
    *("USD", "GBP", "EUR", "AUD", "BRL", "CAD", "CHF", "CNY", "CZK", "DKK", "GHS", "HKD", "ILS"),
    *("INR", "JPY", "KES", "MXN", "NGN", "NOK", "NZD", "PLN", "SEK", "SGD", "UGX", "ZAR"),
)


def currency_options(chosen: str) -> dict[str, str]:
    return {code: code for code in (*CURRENCIES, chosen)}
