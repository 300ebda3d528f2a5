# Regular expressions for the parts of a request to lock or release that are taken as they were typed.

# All that follows one of these is the reason.
because: '\b(?:reason(?: is)? ?[:=]?|because(?: of)?|due to|owing to|on account of|cos|coz)\s+'
# What follows one of these is the reason, unless it says which stock is meant.
purpose: '\b(?=(?:for|pending|awaiting|as|since|after|following)\b)'
# Packs and measures. Words that only mean "one of them", such as pieces, need no check and are not here.
unit: '(?:(?:full|whole) )?(?P<unit>cases?|cartons?|ctns?|box(?:es)?|packs?|packets?|bags?|sacks?|bottles?|cans|tins?|tubs?|rolls?|drums?|jars?|vials?|trays?|pallets?|plts?|skids?|crates?|bundles?|pairs?|sets?|sheets?|layers?|kgs?|kilo(?:gram)?s?|g|grams?|tonnes?|tons?|lbs?|pounds?|lit(?:re|er)s?|l|ml|met(?:re|er)s?|m)\b'
one: '\ban? '
minus: '(?:(?<![\w-])[-−]|\b(?:minus|negative) )$'
vague: '\b(?:some|half(?! a dozen)|part|most|a (?:few|couple|bit|little)|several)\b'
# Forms of a verb that give no order by themselves.
state: '^(?:on|off) hold$|^\w+(?:s|ed|ing)$'
