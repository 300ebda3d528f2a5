# The words around a question that ask for it to be kept. Each pattern is a regular expression over the text in lower
# case, in which {name} is one of `parts`. The names of things are blanked out, so that none is taken for these words.
parts:
  polite: "(?:(?:please|pls|kindly|(?:can|could|would|will) you|i(?:'d| would)? (?:like|want|need) you to|from now on|going forward|in future|hey|hi|ok|okay|and|also|just|now|then|automatically)[, ]+){0,4}"
  thanks: "(?:[, ]+(?:please|pls|thanks|thank you|right away|straight away|immediately|at once|from now on|automatically|for me|ok)){0,4}"
  me: "(?:me|us)"
  note: "(?:alert|notification|message|note|text|e-?mail|warning|reminder|ping|heads[- ]up|shout)"
  alert: "(?:(?:alert|notify|warn|ping|text|message|e-?mail|mail|remind|nudge|page|update|inform) {me}\
    |(?:send|give|drop) {me} (?:an? )?{note}s?|(?:send|set up|set|create|add|make|raise) (?:an? )?(?:new )?{note}(?: for {me})?\
    |i(?:'d| would)? (?:like|want|need) (?:to be (?:told|notified|alerted|warned|informed|reminded)|(?:to (?:get|receive) )?(?:an? )?{note}s?)\
    |keep {me} (?:posted|updated|informed)|flag(?: it)?(?: up)?(?: to {me})?|shout|alert|notify)"
  tell: "(?:tell {me}|let {me} know|i(?:'d| would)? (?:like|want|need) to know)"
  ever: "(?:whenever|as soon as|the moment|the minute|(?:every|each|any) ?time|in case|once|if ever|if and when)"
  if: "(?:{ever}|if|when)"
  watch: "(?:watch(?: out)?(?: for)?|monitor|keep (?:an eye|watch|tabs|track) (?:on|of|out for)|keep watching|look out for|subscribe(?: me)? to)"
  send: "(?:(?:send|e-?mail|mail|push|post|text|message|forward|deliver|report|schedule|run)(?: (?:to )?{me})?|{alert}|i(?:'d| would)? (?:like|want) to (?:get|receive))"
  give: "(?:(?:give|show|get) {me}|{tell}|i(?:'d| would)? (?:like|want|need)(?: to see)?|list|check)"
  report: "(?:(?:an? |the )?(?:report|update|summary|digest|list|{note}) (?:about|of|on|with|for) |(?:about|of|on|with|to check|to look at) )?"
  happens: "(?:is|are|has|have|(?:get|drop|fall|dip|run|become|come|arrive|ship|exceed|change|hit|sell|need|rise|climb|turn|land|leave|move|show|top|expire|start)s?|go(?:es)?|(?:reach|pass|finish)(?:es)?|below|under|above|over|low|overdue)"
  kept: "(?:standing questions?|alerts?|watch(?:es)?|reminders?|subscriptions?|notifications?|scheduled (?:reports?|questions?))"
  change: "(?:pause|snooze|mute|suspend|(?:turn|switch) (?:off|on|back on)|disable|resume|unpause|unmute|restart|enable|end|stop|cancel|delete|remove|drop|clear)"
  number: "(?:\\d\\d?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
  clock: "(?:noon|midday|midnight|{number}(?:[:.][0-5]\\d)?(?: ?o'?clock)?(?: ?[ap]\\.?m\\b\\.?)?)"
  day: "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?\\b"
  days: "(?:{day}(?:(?:,? and |, | & |/| to | through |-){day})*|(?:week|work|working |business )days?|weekends?)"
  part: "(?:morning|afternoon|evening|night)s?"
  nth: "(?:\\d\\d?(?:st|nd|rd|th)|first|last|start|beginning|end)(?: day)?"
  at: "(?:(?:at|by|around) {clock}(?![\\w%])|{number}(?:[:.][0-5]\\d)? ?[ap]m\\b|in the {part}|first thing)"
  detail: "(?:{at}|{part}|on {days}|on (?:the {nth}|day \\d\\d?))"
  exact: "(?:(?:every|each) (?:{days}|{part})|on (?:weekdays|(?:mon|tues|wednes|thurs|fri|satur|sun)days)|(?:on|at) the {nth} of (?:every|each) month)"
  loose: "(?:(?:every|each|once an?) (?:day|week|month|hour|{number} hours)|daily|weekly|monthly|hourly|everyday)"

# The first that fits counts. What a pattern calls `rest` is the question.
conditions:
  - "{polite}{alert},? {if} (?P<rest>.+?){thanks}"
  - "{polite}{tell},? {ever} (?P<rest>.+?){thanks}"
  - "{polite}{if} (?P<rest>.+?),? (?:then )?{polite}(?:{alert}|{tell})(?: about it)?{thanks}"
  - "{polite}{alert} (?:about|of|on|for|to) (?P<rest>.+?){thanks}"
  - "{polite}(?P<verb>{watch}) (?P<rest>.+?)(?:,? and (?:{alert}|{tell})(?: {if} (?:it|that|anything) changes)?)?{thanks}"
# These may as well ask once. They do where `asks_once` finds something.
perhaps_conditions:
  - "{polite}{tell},? (?=if|when)(?P<once>{if} (?P<rest>.+?)){thanks}"
asks_once:
  - "^(?:can|could) you (?:please )?tell me if (?!.*\\b(?:goes|gets|drops|falls|runs|becomes|ever)\\b)"
  - "\\bif (?:we(?: have|'ve| got| can)|there(?: is|'s| are) enough|.*\\b(?:has|have|was|were|did|can|enough|yet|still|currently|now|(?:is|are) (?:in stock|available))\\b(?! (?:to |less|fewer|more|under|over|below|above)))"
  - "\\bwhen .*\\b(?:was|were|did|will|would|should|last(?! \\w*(?:day|week|month|hour|\\d)))\\b|'ll\\b"
  - "\\bwhen (?!any|an? |some).*\\b(?:due|expected|scheduled|planned|coming|arriving|going to|expires?$|is$|are$)"
  - "\\bwhen (?!any|some|there|.*(?:'s|'re)|.*\\b{happens}\\b)"
# A report's frame, once its schedule is off. Those in `perhaps_reports` need a schedule that is `sure`.
reports:
  - "{polite}{send},? (?:{if} |{report})(?P<rest>.*?)(?: to {me})?{thanks}"
perhaps_reports:
  - "{polite}{give},? (?:{if} |whether |{report})(?P<rest>.*?){thanks}"
# What is left where a destination took the verb with it.
bare: "{polite}(?:{if} )?(?P<rest>.*?)[, ]*{polite}{thanks}"

schedules:
  - "(?P<sure>\\b(?:{at},? )?(?:{exact}(?:,? {detail})*|{loose}(?:,? {detail})+)|\\b{at},? {loose})(?=[,.?!:]| (?!last|this|in the (?:last|past)|since|for the)|$)"
  - "(?:^|(?<=please )|(?<=now on, ))(?P<sure>(?=every|each|once){loose})\\b"
  - "\\b{loose}(?={thanks}$)"
  - "\\b(?:an?|the) {loose} (?:report|update|summary|digest|{note})(?: (?:about|of|on|with|for))?"
impossible_schedule: "\\b(?:every|each) (?:other \\w+|(?:\\d+|few|two|three|four|five|ten|fifteen|thirty) ?(?:s|mins?|seconds|minutes|days|weeks|months)|minute|second|fortnight|quarter|year|half[- ](?:an )?hour)\\b|\\b(?:twice|\\w+ times) (?:an?|per) (?:day|week|month|hour)\\b|\\b(?:fortnightly|quarterly|yearly)$"
# What a schedule's own words say.
in_a_schedule:
  clock: "\\b(?:(?P<noon>noon|midday)|(?P<midnight>midnight)|(?<!day )(?P<hour>{number})(?![\\d]|st|nd|rd|th| hours)(?:[:.](?P<minute>[0-5]\\d))?|(?<=day )(?P<hour2>{number})(?:[:.](?P<minute2>[0-5]\\d))?(?= ?[ap]m))"
  am: "(?<![a-z])a\\.?m\\b|morning"
  pm: "(?<![a-z])p\\.?m\\b|afternoon|evening|night"
  night: night
  noon: noon
  parts: {morning: 8, afternoon: 14, evening: 18, night: 20}
  weekdays: ['\bmon(?!th)', '\btue', '\bwed', '\bthu', '\bfri', '\bsat', '\bsun']
  through: "(?: to | through |-)"
  weeks: {"(?:week|work|working |business )days?": [0, 1, 2, 3, 4], weekend: [5, 6]}
  weekly: "\\bweek(?:ly)?\\b"
  monthly: month
  day: "(?P<day>\\d\\d?(?=st|nd|rd|th)|(?<=on day )\\d\\d?)"
  last_day: "\\b(?:last|end)\\b"
  hours: "(?:(?P<hours>{number}) )?hour"

by_mail: "\\b(?:e-?mail|mail) {me}\\b|\\b(?:send|drop) {me} an e-?mail|^{polite}e-?mail "
mail_words: "[, ]+(?:(?:by|via|over|in an) e-?mail|to my (?:e-?mail|mail(?:box)?))\\b"
# A group is named where its verb is, or at the end.
groups:
  - "(?:,? and)? ?\\b(?:tell|alert|notify|warn|ping|message|(?:send|post)(?: it| that| them| an? {note})? (?:to|in)) (?:the |our )?(?P<group>(?!{me}\\b)(?:(?!{if} )\\S+ ){1,4}?(?:group|channel|chat|team)\\b|#[\\w-]+)"
  - ",? (?P<beside>(?:to|in) (?:the |our )?)(?P<group>(?:(?!to |in )\\S+ ){1,3}?(?:group|channel|chat)\\b|#[\\w-]+)"

# In a condition, verbs of becoming give way to the words in which one would ask how things are.
rewrites:
  "\\b(?:is|are|comes?|gets?) back in(?:to)? stock": available above 0
  "\\b(?:we(?: are|'re)? )?(?:(?:runs?|sells?|sold|running) out(?: of stock)?(?= *$| in | at )|(?:drops?|falls?|goes|gets|is) (?:down )?to (?:zero|0)\\b|(?:hits|reaches) (?:zero|0)\\b)": out of stock
  "\\bwe run out of": out of stock
  "\\b(?:drops?|falls?|dips?|sinks?|slips?|goes|go|gets?|rises?|climbs?|grows?)(?: down| up| back)? (?=below|under|beneath|above|over\\b|less than|more than|fewer than)": ""
  "\\b(?:(?:drops?|falls?|dips?)(?: down)?|(?:goes|gets|is) down) to (?=\\d)": "at most "
  "\\b(?:rises?|climbs?|grows?|goes up) to (?=\\d)": "at least "
  "\\b(?:exceeds?|pass(?:es)?|tops?|goes past) (?=\\d)": "above "
  "\\b(?:is|are|runs?|is running|goes|go|gets?|becomes?) late\\b": is overdue
  "\\b(?:goes|go|becomes?|gets?|turns?|falls?) (?=overdue|past due|stuck|low|negative|out of stock|empty|full|short)": "is "
  "\\b(?:ever|suddenly) ": ""
  "^(?:anything|something) changes (?:on|in|with|for|about) |^(?:any )?changes (?:to|in|on) |(?: status)? (?:changes?|is updated|moves)$": ""
stock_of: "stock of "
events:
  shipped: "\\b(?:(?:is|gets|has|has been|'s) )?(?:ships|shipped|goes out|gone out|leaves|dispatched|sent)$"
  picked: "\\b(?:(?:is|gets|has been) )?(?:picked|ready)$"
  overdue: "\\b(?:is )?(?:overdue|past due)$"
  cancelled: "\\b(?:(?:is|gets|has been) )?cancell?ed$"
  arrived: "\\b(?:(?:is|gets|has|has been) )?(?:arrives|arrived|comes in|come in|received|here|lands|turns up|shows up)$"
refers: "(?:this|that|it|these|those|them)(?: (?:one|list|answer|question|figure|number|report|table|order|delivery)s?)?|the same|"
leans: "\\b(?:it|its|it's|this(?! (?:week|month|year|quarter|morning|afternoon))|that|these|those|them|they)\\b"
of_each: "^(?:any|an?|some|one|each|every)\\b|\\bany\\b"

list:
  - "{polite}(?:(?:list|show|see|view|what are|which are)(?: me)? )?(?:all )?(?:of )?my (?:active |current )?{kept}{thanks}"
  - "{polite}(?:(?:list|show)(?: me)? )(?:all |the )?(?:standing questions|subscriptions|watches)|standing questions"
  - "(?:what|which|how many) {kept} (?:do i have|have i (?:got|set|made|kept)|are (?:set|on|active|running|there))(?: set)?(?: up)?|do i have any {kept}(?: set up)?"
  - "what(?: are you|'re you| am i) (?:watching|monitoring|keeping an eye on|subscribed to)(?: for me)?"
change:
  - "{polite}(?P<verb>{change}) (?P<every>all )?(?:of )?(?:my |the |that |this )?(?P<rest>.*?) ?(?:(?P<plural>(?:standing questions|alerts|watches|reminders|subscriptions|notifications))|{kept}|(?:daily|weekly|monthly) (?:report|e-?mail))(?: (?:no\\.? ?|number |#)?(?P<numbers>\\d{1,4}(?:(?:,|,? and) \\d{1,4})*)| (?:about|for|on|of) (?P<rest2>.+?))?{thanks}"
  - "{polite}(?P<verb>stop|pause|resume|quit|don'?t|do not|no need to) (?:watch(?:ing)?|monitor(?:ing)?|(?:tell|alert|notify|remind|warn|send|e-?mail)(?:ing)? {me}(?: about| of| {if})?)(?:(?: (?P<every>everything|anything))| (?P<rest>.+?))??(?: any ?more)?{thanks}"
  - "{polite}(?P<verb>unsubscribe|unwatch)(?: me)?(?: from)?(?: (?P<every>everything|all)| (?P<rest>.+?))?{thanks}"
# Only straight after a turn about one of them.
change_that: "{polite}(?P<verb>{change})(?: (?:it|that|this)(?: one)?)?(?: again)?{thanks}"
verbs:
  pause: pause|snooze|mute|suspend|turn off|switch off|disable
  resume: resume|unpause|unmute|restart|turn on|switch on|enable|turn back on
  end: end|stop|cancel|delete|remove|drop|clear|quit|unsubscribe|unwatch|don'?t|do not|no need to
idle_words: "\\b(?:the|my|a|an|any|this|that|it|one|last|is|are|me|of)\\b"
quiet:
  - "{polite}(?:(?:set |change |make )?(?:my )?quiet (?:hours|time)(?: (?:are|is|to))?:?|(?:don'?t|do not) (?:disturb|bother|notify|alert|ping|message|wake)(?: me)?|no {kept}|(?:keep|be|stay) quiet|mute {kept}) (?:from |between )?(?P<start>{clock}) ?(?:to|and|until|till|-) ?(?P<end>{clock}){thanks}"
no_quiet:
  - "{polite}(?:(?:turn off|switch off|end|clear|remove|cancel|stop|delete|disable|no(?: more)?) (?:my |the )?quiet (?:hours|time)|quiet hours off){thanks}"
