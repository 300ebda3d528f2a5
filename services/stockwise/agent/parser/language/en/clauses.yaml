# Clauses that stand beside a question, a template a line. The questions themselves are the tools' examples.
rules:
  who: (the boss|my manager|sales|finance|the buyer|a customer|the client|the auditor|head office|the driver|the night shift|the shop|our rep|the new starter|the picker|everyone|the owner|{customer}|{supplier}|the inspector|my oppo|the missus|the bean counters)
  i: (i|i|we)
  am: (i'm|i am|we're|we are|im)
  when: (today|tomorrow|this morning|this afternoon|later|next week|on Friday|in ten minutes|at three|all day|again|yesterday|last week)
  goods: ({product}|the {product}|some {product}|{category}|stock|an order|a pallet|a delivery)
  papers: (a report|the weekly numbers|the rota|a quote|the budget|a purchase order|the handover|the KPI pack|my slides|the month end|a promo|a tender|next week's plan|the buying list|a clearance sale|the insurance form)
  sort: (seasonal|northern|important|cheap|boring|heavy|imported|tricky|branded|foreign|wobbly|big|old|main|easy|sticky|local|special|rusty)
  party: (schools|hospitals|charity|marketing|export|the staff|restaurants|Germany|the north|the trade show|the website|resale|the main customer|wholesalers|Dave)
  state: (urgent|overdue|damaged|cancelled|pending|expired|frozen|open|locked|available|inbound|outbound|stuck|unassigned|empty|shipped|late|picked|low)
  rows: (orders|items|products|batches|tasks|bins|stock|deliveries|ones|ones|stuff|lines)
  name: ({warehouse}|{zone}|{product}|{category}|{customer}|{supplier}|{location}|{operator})
remark: |
  <who> (is|are) (on my back|doing my head in|breathing fire|chasing me|having a meltdown|circling|in a flap|not happy|on the phone|waiting for an answer|kicking up a stink|giving me grief|coming in|visiting|off sick|due any minute|running late) [<when>]
  <who> (wants|needs|asked for|is after|keeps asking about|rang about|is moaning about|has been nagging about|just emailed about) (<goods>|an answer|an update|<papers>|a figure|it) [<when>]
  <who> (says|reckons|swears|claims|thinks|told me) (we're out|it never arrived|they sent the lot|it's all sorted|we're slow|the shelf is bare|we've got plenty|there's no room|it's late|we short shipped them|he's flat out)
  <who> (will|is going to|might) (kill me|have my hide|ask|want to know|go ballistic|ring back|pop in|place a big order) [<when>]
  <am> (doing|writing|sorting|pulling together|cobbling together|finishing|prepping|planning|stuck doing|halfway through|putting in) <papers> [<when>]
  <am> (new here|lost|knackered|run off my feet|on the forklift|covering for Sam|in a meeting|on the road|late|a bit confused|dreading this|not in <when>|short of hands|up to my neck|flying blind|getting nervous|tearing my hair out|walking the floor|about to leave|none the wiser)
  <i> (need|have|want|ought|promised) to (sort|finish|send|write|plan|file|sign off|book) <papers> [<when>]
  <i> (need|have|want) to (make some room|ring them back|get back to the customer|book a van|chase them|tell the shop something|line up some labour|free up some space|give them an answer|cover myself|clear the dock|shift it cheap|have a word|know where we stand)
  <i> (don't|do not|really don't) want (to look daft|to oversell|any surprises|another write-off|to get caught out|a repeat of last time|to let them down|to walk there for nothing|to promise what we can't deliver|egg on my face)
  <i> (can't|cannot|couldn't) (get my head round it|log in|remember|make sense of the screen|read my own writing|see the wood for the trees|be bothered to walk over|find my notes|keep up|face it)
  (i've|we've|i have) (got|had) (a bad feeling|a meeting <when>|a customer waiting|five minutes|an audit <when>|a truck outside|a spare pair of hands|a complaint|a long day|no idea|a promo coming|a driver tapping his foot|nothing to tell them)
  (i've|we've) been (away|off all week|chasing my tail|going round in circles|up and down the aisles|asked twice|burnt before|told to check|on nights|flat out|wandering about)
  <i> (got burnt|messed up|had a scare|lost a customer|got told off|were caught short|had a delivery go wrong|got fined|ran out) (last time|last year|before|once)
  (i'd|we'd) (hate to|rather not|better not) (guess|oversell|be wrong|run out|disappoint them|find out the hard way)
  (it's|its|this is|that's) (doing my head in|driving me mad|chaos here|a madhouse|for the boss|urgent|a long story|been one of those days|month end|my first week|probably nothing|getting silly|freezing in here|Monday|nearly home time|a mess|not for me)
  (my|the) (head|scanner|laptop|printer|phone|radio|system|kettle|label|screen|coffee machine|spreadsheet) (is|has gone|keeps going) (spinning|dead|flat|on the blink|down|mad|blank|funny|on)
  (the truck|a lorry|the van|the courier|a container|the delivery) (is outside|is late again|just pulled up|leaves at four|is blocking the yard|is due soon|broke down|has turned up early)
  (the dock|the yard|the floor|the aisle|the office|this place|{zone}|{warehouse}) (is|looks) (a tip|a mess|like a bomb site|bedlam|dead quiet|a shambles|a disgrace|all over the place)
  (<goods>|the numbers|the figures|something|the shelf) (look|looks|seem|seems|smells|feels) (fishy|off|odd|wrong|dodgy|a bit funny|too good to be true)
  ({product}|{batch}|{outbound_order}|{inbound_order}|{supplier}) (has a problem|is giving me a headache|came up in the meeting|is on my mind|has been a pain|let us down again|is in the spotlight|got a complaint|is going on promotion|is going in the catalogue)
  (audit|inspection|stocktake|big promo|board meeting|peak season|quarter end|payday|long weekend|customer visit|review) (<when>|coming up|is looming|starts <when>|is round the corner)
  (before|while|once|so|until) <i> (go home|forget|ring them|promise anything|wait|place the order|say yes|clock off|commit|put my foot in it|head to lunch|can plan|don't look silly|sign for it)
  before <who> (turns up|rocks up|asks|gets here|starts shouting|leaves|finds out)
  (need|want) (it|this|that) for (<papers>|the meeting|a call|the boss|my notes)
  (need|got|have|trying) to (sort|plan|finish|book|chase|write) (<papers>|the labour|a van|them)
  (doing|planning|prepping|writing|sorting|chasing|checking|finishing) <papers> [<when>]
  (running late|just got in|back from lunch|long day|busy morning|slow day|new here|still half asleep|short staffed <when>|flat out here|on my way in|stuck in traffic|nearly done for the day|bit of a panic)
  (settle a bet|settle an argument for me|put me out of my misery|put my mind at rest|humour me|bear with me|help me out here|do me a solid|level with me|refresh my memory|jog my memory|save me a walk|be a sport|cast your mind back|indulge me|throw me a bone|make my day|talk to me|work your magic|spill the beans|hit me|go on then|out with it|break it to me gently)
  (don't|do not) (sugar coat it|laugh|judge me|keep me in suspense|make me beg|shoot the messenger|ask why|spare my feelings|faff about|hold back)
  (be honest|give it to me straight|be quick about it|make it snappy|no waffle|keep it simple|ballpark will do|a rough idea is fine|no need to be exact|just curious|just nosy|asking for a friend|no pressure|quick as you like)
  (sorry|apologies|forgive me) (to be a pest|for the hassle|to nag|if this is obvious|for the daft question|to keep on|about this|for being thick)
  (there's a good chap|cheers big ears|you're a gem|ta very much chuck|good man|bless you|i owe you a pint|top man|thanks a mil|much love|god help us|fingers crossed|touch wood|wish me luck|what a day|good grief|here we go again|happy Friday|same old story|for my sins|between you and me|out of nosiness|call me paranoid|correct me if i'm wrong|stop me if you've heard it)
  (alright|ey up|now then|morning|howdy|oi|g'day|wotcher|hiya) (duck|pet|chuck|boss|partner|sunshine|our kid|cobber|old bean|squire)
  (dumb|daft|boring|odd|cheeky|nosy|rookie) (question|one|ask) [but|for you|here]
  (they|he|she) (says|say|keeps ringing|want an answer|are not happy|is waiting|won't stop calling|sounded cross|swear it's fine|need it badly|are threatening to leave)
  (what a (mess|morning|palaver|week)|how embarrassing|who'd work in a warehouse|why is it always me|guess who's been on the phone|you know what they're like|you won't believe this|where do i start)
  (there's|there is|we have) (a promo|an audit|a rumour|a rush|a queue|a panic|a big order|a recall scare|a row) (on|coming|going round|brewing|<when>)
  (just|i just|someone just) (scanned|found|picked up|tripped over|counted|got asked about|walked past|sold some) ({product}|{batch}|{location}|{outbound_order})
  {operator} (has gone home|is off sick|wants a day off|says he's done|is new|is on a break|looks idle|is leaving early|rang in)
  ({product}|{warehouse}|{zone}|{location}) (is|are) (full|empty|flying out|on offer|a mess|selling well|short of space|fine now|cleared by QA) [<when>|apparently]
  <i> (show|see|counted|promised|sold|need|were sent) (20|64|two hundred) {product} [<when>]
  <i> (don't trust|can't read|keep losing|doubt) the (numbers|figures|count|label|paperwork) (in|on|for) <name>
  [been] (walking|searching|pacing) (the aisles|the racks|the floor) (for ten minutes|all morning|for an hour)
  (if|suppose|say) (an order|a customer|a truck|a rush job) (dropped|landed|turned up|came in) [right now|<when>]
condition: |
  the (glow in the dark|wind up|stripy|fold away|screw top|long handled|chunky|fancy|bog standard) (sort|kind|type|ones|variety|version)
  (of|among|out of|from) the <rows> (<who> (wants|flagged)|we (sent|sold|bought) (to <party>|by rail)|that are <sort>|{warehouse} (took|shipped) <when>)
  ({product}|{category}|<rows>) (sold to|sent to|meant for|bought from|kept for) <party>
  (<sort>|<state>) (<rows>|{product}) [for <party>|in {warehouse}]
  [just|only] the <sort> <rows> [only|please]
  [just|only] [the] <state> <rows> [only|please]
  [the] <state> [only|i mean|please|that is]
  (<sort>|<party>) [only|please|i mean]
  (for|to|from|only for|just for) <party> [only|please]
  (in|at|for|from|just|only|over in) <name> [only|please|i mean]
  <name> [only|please|side|wise]
  the <rows> (going|bound|meant|headed|ordered|set aside) (to|for) <party>
  (the ones|those|anything|whatever|the <rows>) (that|which) (smell|matter|leak|rattle|came by rail|need a signature|are <sort>|are <state>|got nicked|nobody wants|have scratches|went wrong)
  (the ones|those|the <rows>|anything) (<who> (asked about|complained about|flagged|wants|signed for)|we (forgot|messed up|worry about|paid for|talked about)|Dave (packed|handled|touched))
  (the ones|those|the <rows>) (with|without|in|near|on|under) (the basement|batteries|a label|the back wall|paperwork|the top floor|plastic|scratches)
  (i|we) (only|just) (want|need|care about|mean) (<name>|the <sort> <rows>|the <state> <rows>|those for <party>)
  (i mean|i'm talking about|i'm after|that is|specifically|meaning) (<name>|the <sort> <rows>|the <state> <rows>|those for <party>)
  (sorted|ranked|split|grouped|listed) by (colour|region|weight|size|carrier|warehouse|day|customer|age)
  (worst|oldest|biggest|newest|cheapest|heaviest|nearest) (first|at the top|five|ten)
  (top|first|bottom) (3|5|ten) [will do|only|is enough]
  (today|yesterday|last week|this month|in April|since Monday|next week|within 30 days) [only|i mean|please]
  (in|by) (pounds|pallets|kilos|euros|dozens|boxes|value)
  (if|where|when|provided|as long as|unless) (they're|it's|they are|it is) (<sort>|<state>|for <party>|raining|paid for)
  (over|under|more than|at least) (50|100|three) [units|lines|days]
  (stock|date|deadline|turnover|space|expiry|price|weight) wise
  (<name>|the <sort> <rows>|<state> <rows>) (is all i care about|is the one i mean|is what matters|will do)
exclusion: |
  [i] (don't care about|couldn't care less about|am not asking about|have no use for) <name>
  (not|skip|ignore|forget|never mind|drop|lose|ditch|spare me|leave|nothing|minus|bin off|hide) [the|anything|any] (<sort>|<state>) [<rows>]
  (not|skip|ignore|forget|never mind|drop|lose|ditch|spare me|don't bother with|bin off|pay no attention to|steer clear of|i don't care about|i'm not fussed about|we can do without) <name>
  (<name>|the <sort> <rows>|<state> <rows>) (doesn't interest me|can be ignored|doesn't matter|is not my problem|don't count|is irrelevant|can wait|needn't be in it)
  [but|just] (ignore|forget|leave out|never mind|don't count|pretend there's no|scrub|park) (whatever's|what's|anything|the stuff) [still] [sat|sitting] in <name>
  (<name>|what's in <name>|the <state> stuff) (is off the table|can stay out of it|isn't ours to count|i'm not interested in|we can skip|is no use to me)
