# Numbers, periods and clock times. A pattern is a regular expression in which {name} is one of `parts` or `words`.
opens: '(?<![a-z0-9])'
closes: '(?![a-z0-9])'
numbers:
  {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
   forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000, k: 1000, dozen: 12, half a dozen: 6}
numeral: 'half a dozen|(?<![a-z])(?:a (?=hundred|thousand|dozen))?(?:(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty|(?:thir|four|fif|six|seven|eigh|nine)teen|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand|(?<!half a )dozen)(?![a-z])(?:[ -](?=[a-z])|(?<=hundred) and )?)+(?<=[a-z])'
packs: [dozen]
ordinal: '(?<![a-z0-9])(?:\d\d?(?:st|nd|rd|th)|(?:number|no\.?|#) ?[1-9])(?: one)?(?![a-z0-9])'
parts:
  n: '\d{1,4}(?:\.\d)?|NUMERAL'
  day: '\d\d?'
  last_day: '\d\d?'
  year: '(?:19|20)\d\d'
words:
  unit: {day: day, d: day, week: week, wk: week, fortnight: fortnight, month: month, mth: month, mo: month, quarter: quarter, year: year, yr: year}
  shift: {this: 0, current: 0, the current: 0, last: -1, previous: -1, the previous: -1, prior: -1, the prior: -1, prev: -1, next: 1}
  weekday: {monday: 0, mon: 0, tuesday: 1, tue: 1, tues: 1, wednesday: 2, wed: 2, thursday: 3, thu: 3, thurs: 3, friday: 4, fri: 4, saturday: 5, sunday: 6}
  month:
    {january: 1, jan: 1, february: 2, feb: 2, march: 3, mar: 3, april: 4, apr: 4, may: 5, june: 6, jun: 6, july: 7, jul: 7,
     august: 8, aug: 8, september: 9, sep: 9, sept: 9, october: 10, oct: 10, november: 11, nov: 11, december: 12, dec: 12}
simple:
  'todays?|tody|toady|tdy|tonight|(?:eod|cob|close of (?:business|play)|(?:the )?end of (?:the )?day)(?! (?:on|yest|last|to[dm]|[a-z]+day|\d))': {is: whole, unit: day}
  'yesterdays?|yday|yest|yest[ea]?r?d[ay]{1,2}|yeste?day': {is: whole, unit: day, shift: -1}
  'last night|overnight': {is: night, times: ["18:00", "06:00"]}
  '(?:the )?day before yesterday': {is: whole, unit: day, shift: -2}
  'tomm?orr?ows?|tmrw?|tmw': {is: whole, unit: day, shift: 1}
  '(?:the )?day after tomorrow': {is: whole, unit: day, shift: 2}
  '{shift} (?:calendar )?{unit}s?': {is: whole}
  '(?:the )?{unit} before last': {is: whole, shift: -2}
  '(?:the )?{unit}[ -]to[ -]date': {is: whole}
  '(?:(?:(?<=for )|(?<=of ))the |(?<=end of )|(?<=start of )){unit}(?! before| after)': {is: whole}
  '(?<!(?:ary|rch|ril|may|une|uly|ust|ber) )(?={unit}[ -]end(?!.*(?:for|of|in) (?:last|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)))[a-z]+': {is: whole}
  'mtd': {is: whole, unit: month}
  'wtd': {is: whole, unit: week}
  'ytd': {is: whole, unit: year}
  '(?:(?:over|within) )?(?:the |these )?(?:last|past|previous|trailing|recent|latest|preceding) {n}[ -]?{unit}s?': {is: last}
  '(?:(?:over|within) )?(?:the last(?! quarter)|(?:the |this )?past) {unit}': {is: last}
  # The unit is left out of the period, to be read as the split.
  '(?:each|every one) of the (?:last|past|previous) {n}(?= {unit}s)': {is: last}
  '(?:the )?first of {month}(?:,? {year})?': {is: date, day: 1}
  '(?:the )?(?:rest|remainder) of (?:the|this) {unit}': {is: rest}
  '(?:(?:at )?(?:this|the same|same) (?:time|point|stage|period)|the same days) {shift} (?!year){unit}': {is: whole}
  '(?:from )?{month} ?(?:to|through|thru|-|–) ?{last_month}(?:,? {year})?(?! ?\d)': {is: month}
  '(?:(?<=on )|(?<=since )|(?<=from )|(?<=by )){day}(?:st|nd|rd|th)(?! one| of)': {is: date}
  '(?:(?!last){shift} )?{weekday} (?:and|&|or|/) ?{last_weekday}': {is: weekday}
  'today (?:and|or|&) tomorrow': {is: next, n: 1, unit: day}
  'yesterday (?:and|or|&) today': {is: last, n: 2, unit: day}
  '(?:the )?(?:first|1st) quarter': {is: quarter, n: 1}
  '(?:the )?(?:second|2nd) quarter': {is: quarter, n: 2}
  '(?:the )?(?:third|3rd) quarter': {is: quarter, n: 3}
  '(?:the )?(?:fourth|4th) quarter': {is: quarter, n: 4}
  'qtd': {is: whole, unit: quarter}
  '(?:over )?(?:the )?(?:last|past) couple (?:of )?{unit}s': {is: last, n: 2}
  '(?:over )?(?:the )?(?:last|past) few days': {is: last, n: 7, unit: day}
  '(?:(?:over|within) )?(?:the )?(?:next|coming|upcoming|following) {n}[ -]?{unit}s?': {is: next}
  '(?:(?:over|within) )?(?:the next|(?:the |this )?(?:coming|upcoming)) {unit}': {is: next}
  '(?:within |over )?(?:the )?next couple (?:of )?{unit}s': {is: next, n: 2}
  '(?:within |over )?(?:the )?next few days': {is: next, n: 7, unit: day}
  '(?<!which )(?<!top )(?<!busiest )(?<!quietest )(?:within |inside )?{n}[ -]?{unit}s?': {is: length}
  '(?:(?:within|inside) (?:a|the)|(?:(?<=in )|(?<=than )|(?<=under )|(?<=over )|(?<=for )|(?<=to )|(?<=with ))a) {unit}': {is: length}
  '(?:within )?half a year': {is: length, n: 180, unit: day}
  '(?:{n}|a) {unit}s? (?:ago|back)': {is: ago}
  '(?:this|the same) (?:time|day) last week': {is: ago, n: 7, unit: day}
  '(?:since|from) (?:midnight|first thing|we opened|(?:this |the )?morning|(?:the )?start of (?:the )?(?:day|shift))': {is: whole, unit: day}
  '{year}[-/.](?P<month>\d\d?)[-/.]{day}': {is: date}
  '{month}\.? ?(?:the )?{day}(?:st|nd|rd|th)?(?: ?(?:-|–|to|through|thru|until|till|and) ?(?:the )?{last_day}(?:st|nd|rd|th)?(?! ?(?:of )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)))?(?:,? {year})?': {is: date}
  '(?:the )?{day}(?:st|nd|rd|th)?(?: ?(?:-|–|to|through|thru|until|till|and) ?(?:the )?{last_day}(?:st|nd|rd|th)?)? ?(?:of )?{month}(?:,? {year})?': {is: date}
  'the {day}(?:st|nd|rd|th)(?: of {shift} month)?(?! one)': {is: date}
  '(?<![/-]){day}/{last_day}(?:/{year})?(?![/-]\d)': {is: either_order}
  '(?:the month of )?(?!may (?:i|we|be|have|need|run|not|expire)){month}(?:,? {year})?': {is: month}
  '(?:the )?first (?P<last_day>\d\d?|NUMERAL) days (?:of|in) (?:{month}(?:,? {year})?|{shift} month|the month)': {is: date, day: 1, shift: 0}
  '(?:the )?(?:last|final) {n} days (?:of|in) (?:{month}(?:,? {year})?|{shift} month)': {is: final_days}
  '{year}-(?P<month>\d\d)(?!-\d)': {is: month}
  'q(?P<n>[1-4]) (?:of )?last year': {is: quarter, years: -1}
  'q(?P<n>[1-4]) (?:of )?this year': {is: quarter, years: 0}
  '{month} (?:of )?last year': {is: month, years: -1}
  '{month} (?:of )?this year': {is: month, years: 0}
  'q(?P<n>[1-4])(?: {year})?': {is: quarter}
  '(?:(?<=in )|(?<=for )|(?<=during )|(?<=end of ))(?P<year>199\d|20[0-4]\d)(?<!2000)(?![-/.]\d| units| pcs| pieces)': {is: year}
  '(?:(?!last){shift} )?{weekday}': {is: weekday}
  '(?:last|this past) {weekday}': {is: latest_weekday}
  '{weekday} (?:of )?{shift} week': {is: weekday}
  '(?:over )?(?:{shift}|the) weekend': {is: weekday, weekday: 5, last_weekday: 6}
  'lately|recently|these days': {is: last, n: 30, unit: day}
  'christmas(?: day)?|xmas': {is: date, month: 12, day: 25, holiday: true}
  'christmas eve': {is: date, month: 12, day: 24}
  'boxing day': {is: date, month: 12, day: 26}
  '(?:the )?new year(?:''?s)?(?: day)?': {is: date, month: 1, day: 1, holiday: true}
  'new year''?s eve': {is: date, month: 12, day: 31}
  'singles''? day|double (?:11|eleven)': {is: date, month: 11, day: 11, holiday: true}
  '(?:the )?(?:last|past) {n}[ -]?(?:hours?|hrs?|h)': {is: last_hours}
  '(?:the )?(?:last|past) hour': {is: last_hours, n: 1}
  '{n}[ -]?(?:hours?|hrs?|h)': {is: hours}
  'an hour': {is: hours, n: 1}
  'half an hour': {is: hours, n: 0.5}
  '{n}[ -]?(?:minutes?|mins?)': {is: hours, per: 60}
compound:
  '(?:the )?(?:start|beginning) of {a}': start
  'before (?:the )?end of {a}': through
  'before {a}(?:[ -]end| ends| is out| is over)': through
  '(?:(?:the )?(?:end|close) of (?:(?:the )?day |business |play )?|eod |cob )(?:on )?{a}': end
  '(?:as )?at (?:the )?(?:close|closing|day[ -]end) (?:on |of )?{a}': end
  '(?:the night of|when we closed(?: on)?) {a}': end
  'when {a} (?:ended|closed)': end
  '(?:as (?:at|on)|(?:(?<=stock )|(?<=inventory )|(?<=hand )|(?<=balance ))as of) {a}': end
  '{a}(?:''s)?(?: month)?[ -](?:end|close)': end
  '(?:between now and|from now (?:to|until|till|through)) {a}': through
  'between {a} and {b}': range
  '(?:between|from) now (?:and|to|until|till|through) {a}': through
  '(?:from )?{a} ?(?:to|through|thru|until|till|-|–|~) ?{b}': range
  '(?:beginning|starting) (?:in|on|from) {a}': since
  'since {a}(?: (?:until|till|to|up to) (?:now|today|date))?': since
  '(?:from )?{a} (?:so far|to date|(?:until|till|to|up to) now)': since
  'so far (?:in )?{a}': same
  '(?:from|starting(?: from)?) {a} (?:on(?:wards?)?|forward)': since
  '(?:after|later than|beyond) {a}': after
  '(?:by|until|till|through|thru|up to and including|up to|up until|on or before|no later than|as of|as at) {a}': through
  '{a} or (?:earlier|before|sooner)': through
  '(?:before|prior to|earlier than) {a}': before
clock:
  time: '(?:(?P<noon>noon|midday|lunch(?:time)?)|(?P<hour>\d\d?|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)(?= in the (?:morning|afternoon|evening)| (?:and|to) \w+ in the (?:morning|afternoon|evening)|[:.]\d\d| ?[ap]\.?m| ?o''?clock| this morning| today|[ ?.]*$| ?(?:and|to|-) ?\d\d? ?[ap]m)(?:[:.](?P<minute>[0-5]\d))?(?: ?o''?clock)?(?: ?(?:(?P<am>a\.?m|in the morning)|(?P<pm>p\.?m|in the (?:afternoon|evening)))\.?)?)'
  stretches:
    '(?:this |in the )?morning|this a\.?m\.?': [null, "12:00"]
    '(?:this |in the )?(?:afternoon|arvo)|this p\.?m\.?': ["12:00", "18:00"]
    '(?:this |in the )?evening': ["18:00", null]
    '(?:before|by|until|till|prior to) (?:the )?{a}(?: cut[ -]?off)?': before
    '(?:after|since|from) {a}(?: this morning| onwards?)?': after
    '(?:between |from )?{a} ?(?:and|to|until|till|-) ?{b}': range
    '(?:at|around) {a}(?<![a-z] \d)(?<![a-z] \d\d)': at
