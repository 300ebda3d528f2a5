# Numbers, sizes and periods. A pattern is a regular expression in which {name} is one of `parts` or `words`.
opens: '(?<![a-z0-9])'
closes: '(?![a-z0-9])'
numbers:
  {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
   forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000, k: 1000, dozen: 12, half a dozen: 6}
numeral: 'half a dozen|(?<![a-z])(?:(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty|(?:thir|four|fif|six|seven|eigh|nine)teen|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand|(?<!half a )(?<=a )dozen)(?![a-z])(?:[ -](?=[a-z])|(?<=hundred) and )?)+(?<=[a-z])'
size: '(?<![a-z0-9.-])(?:(?:in )?(?:size )?(?:(?:extra[ -])?large|medium|small|x{1,3}[ls])|(?:size |in size |in |(?<=the ))[sml]|\d+(?:\.\d+)?(?:[mk]?g|m?l|oz|[cm]m| (?:kg|ml|oz|litre|liter|kilo|gram)s?))(?![a-z0-9-])'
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
  'todays?|tody|toady|tdy|tonight|this (?:morning|afternoon|evening)|(?:eod|cob|close of (?:business|play)|(?:the )?end of (?:the )?day)(?! (?:on|yest|last|to[dm]|[a-z]+day|\d))': {is: whole, unit: day}
  'yesterdays?|yday|yest|yest[ea]?r?d[ay]{1,2}|yeste?day|last night': {is: whole, unit: day, shift: -1}
  '(?:the )?day before yesterday': {is: whole, unit: day, shift: -2}
  'tomm?orr?ows?|tmrw?|tmw': {is: whole, unit: day, shift: 1}
  '(?:the )?day after tomorrow': {is: whole, unit: day, shift: 2}
  '{shift} (?:calendar )?{unit}s?': {is: whole}
  '(?:the )?{unit} before last': {is: whole, shift: -2}
  '(?:the )?{unit}[ -]to[ -]date': {is: whole}
  '(?:(?<=for )|(?<=of ))the {unit}(?! before| after)': {is: whole}
  '(?<!(?:ary|rch|ril|may|une|uly|ust|ber) )(?={unit}[ -]end(?!.*(?:for|of|in) (?:last|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)))[a-z]+': {is: whole}
  'mtd': {is: whole, unit: month}
  'wtd': {is: whole, unit: week}
  'ytd': {is: whole, unit: year}
  '(?:(?:over|within) )?(?:the |these )?(?:last|past|previous|trailing|recent|latest|preceding) {n}[ -]?{unit}s?': {is: last}
  '(?:(?:over|within) )?(?:the last|(?:the |this )?past) {unit}': {is: last}
  '(?:over )?(?:the )?(?:last|past) couple (?:of )?{unit}s': {is: last, n: 2}
  '(?:over )?(?:the )?(?:last|past) few days': {is: last, n: 7, unit: day}
  '(?:(?:over|within) )?(?:the )?(?:next|coming|upcoming|following) {n}[ -]?{unit}s?': {is: next}
  '(?:(?:over|within) )?(?:the next|(?:the |this )?(?:coming|upcoming)) {unit}': {is: next}
  '(?:within |over )?(?:the )?next couple (?:of )?{unit}s': {is: next, n: 2}
  '(?:within |over )?(?:the )?next few days': {is: next, n: 7, unit: day}
  '(?:within |inside )?{n}[ -]?{unit}s?': {is: length}
  '(?:(?:within|inside) (?:a|the)|(?:(?<=in )|(?<=than )|(?<=under )|(?<=over )|(?<=for )|(?<=to )|(?<=with ))a) {unit}': {is: length}
  '(?:within )?half a year': {is: length, n: 180, unit: day}
  '(?:{n}|a) {unit}s? (?:ago|back)': {is: ago}
  '(?:this|the same) (?:time|day) last week': {is: ago, n: 7, unit: day}
  'since (?:midnight|first thing|we opened)': {is: whole, unit: day}
  '{year}[-/.](?P<month>\d\d?)[-/.]{day}': {is: date}
  '{month}\.? ?(?:the )?{day}(?:st|nd|rd|th)?(?: ?(?:-|–|to|through|thru|until|till|and) ?(?:the )?{last_day}(?:st|nd|rd|th)?(?! ?(?:of )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)))?(?:,? {year})?': {is: date}
  '(?:the )?{day}(?:st|nd|rd|th)?(?: ?(?:-|–|to|through|thru|until|till|and) ?(?:the )?{last_day}(?:st|nd|rd|th)?)? ?(?:of )?{month}(?:,? {year})?': {is: date}
  'the {day}(?:st|nd|rd|th)(?: of {shift} month)?(?! one)': {is: date}
  '(?<![/-]){day}/{last_day}(?:/{year})?(?![/-]\d)': {is: either_order}
  '(?:the month of )?(?!may (?:i|we|be|have|need|run|not|expire)|mar\b){month}(?:,? {year})?': {is: month}
  '(?:the )?first (?P<last_day>\d\d?|NUMERAL) days (?:of|in) (?:{month}(?:,? {year})?|{shift} month|the month)': {is: date, day: 1, shift: 0}
  '(?:the )?(?:last|final) {n} days (?:of|in) (?:{month}(?:,? {year})?|{shift} month)': {is: final_days}
  '{year}-(?P<month>\d\d)(?!-\d)': {is: month}
  'q(?P<n>[1-4])(?: {year})?': {is: quarter}
  '(?:(?<=in )|(?<=for )|(?<=during )|(?<=end of ))(?P<year>199\d|20[0-4]\d)(?<!2000)(?![-/.]\d| units| pcs| pieces)': {is: year}
  '(?:(?!last){shift} )?{weekday}': {is: weekday}
  '(?:last|this past) {weekday}': {is: latest_weekday}
  '{weekday} (?:of )?{shift} week': {is: weekday}
  '(?:over )?(?:{shift}|the) weekend': {is: weekday, weekday: 5, last_weekday: 6}
  '(?:(?:the )?(?:last|past) )?{n}[ -]?(?:hours?|hrs?|h)': {is: hours}
  'an hour': {is: hours, n: 1}
  'half an hour': {is: hours, n: 0.5}
  '{n}[ -]?(?:minutes?|mins?)': {is: hours, per: 60}
compound:
  '(?:the )?(?:start|beginning) of {a}': start
  'before (?:the )?end of {a}': through
  'before {a}(?:[ -]end| ends| is out| is over)': through
  '(?:(?:the )?(?:end|close) of (?:(?:the )?day |business |play )?|eod |cob )(?:on )?{a}': end
  '{a}(?:''s)?(?: month)?[ -](?:end|close)': end
  '(?:between now and|from now (?:to|until|till|through)) {a}': through
  'between {a} and {b}': range
  '(?:between|from) now (?:and|to|until|till|through) {a}': through
  '(?:from )?{a} ?(?:to|through|thru|until|till|-|–|~) ?{b}': range
  'since {a}': since
  'from {a} on(?:wards?)?': since
  '(?:after|later than|beyond) {a}': after
  '(?:by|until|till|through|up to|up until|on or before|no later than|as of|as at) {a}': through
  '{a} or (?:earlier|before|sooner)': through
  '(?:before|prior to|earlier than) {a}': before
