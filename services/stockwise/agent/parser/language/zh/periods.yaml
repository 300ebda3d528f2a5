# Numbers, periods and clock times. A pattern is a regular expression in which {name} is one of `parts` or `words`.
opens: '(?<!\d)'
closes: ''
numbers: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 俩: 2, 三: 3, 仨: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 百: 100, 千: 1000, 万: 10000, 打: 12}
numeral: '[一二两三四五六七八九]打|[一二两俩三仨四五六七八九十](?:[零〇十百千万]|(?<=[零〇十百千万])[一二两三四五六七八九])*'
packs: [打]
ordinal: '第(?:\d\d?|NUMERAL)[个条行名项位]?'
parts:
  n: '\d{1,4}(?:\.\d)?|NUMERAL'
  day: '\d\d?|[一二三四五六七八九十]{1,3}'
  last_day: '\d\d?|[一二三四五六七八九十]{1,3}'
  month: '\d\d?|十[一二]?|[一二三四五六七八九]'
  year: '(?:19|20)\d\d'
words:
  unit: {天: day, 周: week, 星期: week, 礼拜: week, 月: month, 季度: quarter, 年: year}
  shift: {本: 0, 这: 0, 当: 0, 上: -1, 上一: -1, 上上: -2, 下: 1, 下一: 1, 下下: 2}
  weekday: {一: 0, 二: 1, 三: 2, 四: 3, 五: 4, 六: 5, 日: 6, 天: 6}
simple:
  '今(?:个儿?|[天日儿朝]个?|晚(?!上?[\d一二两三四五六七八九十]{1,3}[点:]))(?:下班|一整?天|全天)?|本日|当[天日]': {is: whole, unit: day}
  '今(?=晚上?[\d一二两三四五六七八九十]{1,3}[点:])': {is: whole, unit: day}
  '明(?=[早晚]上?[\d一二两三四五六七八九十]{1,3}[点:])': {is: whole, unit: day, shift: 1}
  '昨(?=晚上?[\d一二两三四五六七八九十]{1,3}点)': {is: whole, unit: day, shift: -1}
  '昨晚(?!上?[\d一二两三四五六七八九十]{1,3}点)上?|昨夜|昨天夜里': {is: night, times: ["18:00", "06:00"]}
  '(?:昨个儿?|昨[天日儿]个?|[琴寻]日|夜儿个)(?:一天|一整天|全天|下班|日终|收盘)?': {is: whole, unit: day, shift: -1}
  '前(?:[天日]|儿个?|个儿)': {is: whole, unit: day, shift: -2}
  '大前天': {is: whole, unit: day, shift: -3}
  '明(?:个儿?|儿个|[天日儿朝]|[早晚](?!上?[\d一二两三四五六七八九十]{1,3}[点:]))|听日': {is: whole, unit: day, shift: 1}
  '后(?:[天日]|儿个?)': {is: whole, unit: day, shift: 2}
  '大后天': {is: whole, unit: day, shift: 3}
  '明后两?[天日]': {is: coming_days, n: 2, unit: day}
  '今明后三?[天日]': {is: next, n: 2, unit: day}
  '[本这]个?{unit}(?:剩下|余下|剩余)的?(?:几天|时间)?': {is: rest}
  '去年{month} ?月份?': {is: month, years: -1}
  '去年{month}月?[到至~-](?P<last_month>\d\d?|十[一二]?|[一二三四五六七八九])月份?': {is: month, years: -1}
  '去年第?(?P<n>[一二三四1-4])季度': {is: quarter, years: -1}
  '(?:{year}年|今年)?{month}月?(?:到|至|-|~)(?P<last_month>\d\d?|十[一二]?|[一二三四五六七八九])月份?(?![\d一二三四五六七八九十]+[号日])': {is: month}
  '今明两?[天日]': {is: next, n: 1, unit: day}
  '(?<![查看一问计]){shift}个?(?!天){unit}(?!转)(?:份|度)?': {is: whole}
  '(?<=[查看一问计])(?!下){shift}个?(?!天){unit}(?!转)份?': {is: whole}
  '昨今两?[天日]': {is: last, n: 2, unit: day}
  '今年|本年度|年(?=[底初末内])': {is: whole, unit: year}
  '去年': {is: whole, unit: year, shift: -1}
  '明年': {is: whole, unit: year, shift: 1}
  '(?<![月份的])月(?=[底初末内])': {is: whole, unit: month}
  '(?:最近|近|过去|过往|此前|(?<![比较])前|前(?!一)|刚过去)的?这? ?{n} ?个?{unit}(?:以?来|以?内|之内|里)?': {is: last}
  '(?:最近|近|过去) ?{n} ?日(?:以?来|以?内)?': {is: last, unit: day}
  '这 ?{n} ?个?{unit}(?:以?来|以?内|里)?': {is: length}
  '(?:最近|近|过去|这)半个?月(?:以?来|内)?': {is: last, n: 15, unit: day}
  '(?:最近|近|过去|这)半年(?:以?来|内)?': {is: last, n: 6, unit: month}
  '(?:最近这?|近|过去|这|前)几天': {is: length, n: 7, unit: day}
  '(?:未来|接下来|今后|往后|之后|后面|后续|随后)的? ?{n} ?个?(?:{unit}|日)(?:以?内|之内|里)?': {is: next, unit: day}
  '(?:未来|接下来|今后)的?半个?月内?': {is: next, n: 15, unit: day}
  '(?:未来|接下来|今后)的?半年内?': {is: next, n: 180, unit: day}
  '(?:未来|接下来)几天': {is: next, n: 7, unit: day}
  '(?:(?<![哪每第周头])|(?<=里头))(?<!星期)(?<!最[后低高多少忙])(?<!最[低高多少忙]的)(?!20\d\d ?年|[一二三四1-4]季度){n} ?(?:个(?=月)|个?(?!月)){unit}(?!转)(?:以?内|之内|以?来)?': {is: length}
  '{n} ?(?:多个?|个多){unit}': {is: length}
  '{n} ?(?:个(?=月)|个?(?!月)){unit}多(?=[了还没的，,]|$)': {is: length}
  # A rough length, such as 三四天, is read as the longer one.
  '(?:最近|近|过去|这)?(?:一(?=两)|两(?=三)|三(?=[四五])|四(?=五)|五(?=六)|七(?=八)){n}(?:个(?=月)|个?(?!月)){unit}(?:以?内|之内)?': {is: length}
  '{n} ?日(?:以?内|之内)': {is: length, unit: day}
  '[两俩]月(?:以?内|之内)?': {is: length, n: 2, unit: month}
  '仨月(?:以?内|之内)?': {is: length, n: 3, unit: month}
  '十来天(?:以?内|之内)?': {is: length, n: 15, unit: day}
  '半个?月(?:以?内|之内)?': {is: length, n: 15, unit: day}
  '一个半月(?:以?内|之内)?': {is: length, n: 45, unit: day}
  '半年(?:以?内|之内)?': {is: length, n: 180, unit: day}
  '{n} ?(?:个(?=月)|个?(?!月)){unit}[以之]?前': {is: ago}
  '(?:{year} ?年 ?|今年)?{month} ?月 ?{day} ?(?:[日号]? ?(?:到|至|-|~|—) ?{last_day} ?[日号]|[日号]|(?![\d天件个整]))(?:当[天日]|那天|晚上|下班|日[终末]|收盘)?': {is: date}
  '(?:{shift}个?月的?|(?<![月a-z-])){day} ?(?:[日号]?(?:到|至|-|~){last_day})?号(?![商产仓库货电位区楼门])(?:当天|那天)?': {is: date}
  '{shift}个?月{day}日': {is: date}
  '(?<![a-z.-])(?P<month>\d\d?)[./](?P<day>\d\d?)[日号]': {is: date}
  '(?:(?<![一二三四五六七八九十周期拜])五一(?![十百千万共直])节?|(?:五一)?劳动节)(?:当天|那天)?': {is: date, month: 5, day: 1, holiday: true}
  '五一(?:假期|期间|小长假|长假|那几天)': {is: date, month: 5, day: 1, last_day: 5, holiday: true}
  '(?:{year}年)?{month}月份?上旬': {is: date, day: 1, last_day: 10}
  '(?:{year}年)?{month}月份?中旬': {is: date, day: 11, last_day: 20}
  '(?:{year}年)?(?<!十)(?P<month>[469四六九]|11|十一)月份?下旬': {is: date, day: 21, last_day: 30}
  '(?:{year}年)?(?<!十)(?P<month>1[02]|十二?|[13578一三五七八])月份?下旬': {is: date, day: 21, last_day: 31}
  '{shift}个?月上旬': {is: date, day: 1, last_day: 10}
  '{shift}个?月中旬': {is: date, day: 11, last_day: 20}
  '(?<![a-z.-])(?P<month>1[0-2]|[1-9])\.(?P<day>\d\d?)(?=[到至]\d\d?\.\d\d?(?![\da-z]))': {is: date}
  '(?<=\d[到至])(?P<month>1[0-2]|[1-9])\.(?P<day>\d\d?)(?![\da-z.])': {is: date}
  '元旦节?(?:当天|那天)?': {is: date, month: 1, day: 1, holiday: true}
  '双(?:十一|11)(?:当天|那天)?': {is: date, month: 11, day: 11, holiday: true}
  '双(?:十二|12)(?:当天|那天)?': {is: date, month: 12, day: 12, holiday: true}
  '618(?:当天|那天|(?=[之以]?前|大促))': {is: date, month: 6, day: 18, holiday: true}
  '圣诞节?(?:当天|那天)?': {is: date, month: 12, day: 25, holiday: true}
  '国庆节?(?:当天|那天)': {is: date, month: 10, day: 1, holiday: true}
  '国庆节?(?:假期|期间|长假)?|十一(?:假期|期间|长假)': {is: date, month: 10, day: 1, last_day: 7, holiday: true}
  '最近|近期|近来|这段时间|这阵子': {is: length, n: 30, unit: day}
  '(?:最近|近|过去|这){n} ?个?(?:小时|钟头)内?': {is: last_hours}
  '(?:{year} ?年 ?|今年)?{month} ?月份?(?:一?整个?月)?': {is: month}
  '(?:(?:{year}年)?{month}月份?|{shift}个?月)的?[前头]{last_day}天': {is: date, day: 1}
  '(?:(?:{year}年)?{month}月份?|{shift}个?月)的?(?:最后|末){n}天': {is: final_days}
  '(?:{year}年|今年)?第?(?P<n>[一二三四1-4])季度': {is: quarter}
  '{year} ?年度?(?! ?\d)(?:全年)?': {is: year}
  '(?:(?<![查看一]){shift}个?)?(?:周|星期|礼拜){weekday}(?!整|周|共|均|些|般|直|个|家|张|款|种)(?:(?:到|至)(?:周|星期|礼拜){last_weekday})?': {is: weekday}
  '(?:{shift}个?)?周末(?:两天)?': {is: weekday, weekday: 5, last_weekday: 6}
  '{n} ?个?多?(?:小时|钟头)': {is: hours}
  '一个半(?:小时|钟头)': {is: hours, n: 1.5}
  '两个半(?:小时|钟头)': {is: hours, n: 2.5}
  '半个?(?:小时|钟头)': {is: hours, n: 0.5}
  '{n} ?分钟': {is: hours, per: 60}
compound:
  '{a}(?:晚上|傍晚|下午)?(?:收工|下班|打烊)(?:的时候|时|那会儿?)?': end
  '{a}(?:晚上|傍晚|夜里)(?:关门(?:的时候|时)?)?(?=.*(?:库存|账|结存|剩|是多少))': end
  '截[至止]到?{a}(?=的?(?:期末|账面)?(?:库存|结存)|.*期末库存)': end
  '{a}的?(?:日[终末]|收盘)时?': end
  '{a}刚开始(?:的时候|时)?': start
  '{a}(?:的?月?初|的?[第头]一天)': start
  '{a}(?:的?月?底|的?月?末|结束时?|的?最后[一那]天)': end
  '[从打自]?{a} ?(?:到|至|-|~|—) ?{b}(?:之间|期间|这段时间|为止)?': range
  '(?:自从|自打|打从|从|自|打)?{a}(?:以来|至今|迄今|到现在|到目前|到今天|截[至止]到?(?:今天|目前|现在)|到这会儿?|起|开始)(?:到现在|至今|为止)?': since
  '{a}(?:以后|之后)': after
  '(?:截至|截止到?){a}(?:为止)?': through
  '到{a}为止': through
  '(?:从?(?:现在|即日起?)[到至]|最[迟晚]|不[迟晚]于|^到){a}(?:为止|之?前)?': through
  '{a}(?:及以前|及之前|为止)': through
  '{a}(?:以前|之前|前(?![\d一二两三四五六七八九十几]))': up_to
  '{a}(?:以内|之内|内|的?同期|的?这个?时候|同一?时[间段]|一?整个?(?:周|月|礼拜|星期|年)|全[周月年])': same
clock:
  # The first hour of 9到11点 has no 点, and is read again alone.
  time: '(?:(?P<noon>中午(?![\d一二两十])|午饭)|(?:(?P<am>今早|早上|上午|凌晨|早)|(?P<pm>中午|下午|晚上|傍晚|晚))?(?P<hour>\d\d?|[一二两三四五六七八九十]{1,3})(?:点钟?|:|(?<![早午晚晨上]\d)(?<![早午晚晨上]\d\d)(?<=\d)(?=[-到至~]\d\d?点)|(?<=^\d)$|(?<=^\d\d)$)(?:(?P<half>半)|(?P<minute>[0-5]\d)分?)?)'
  stretches:
    '今早|一?早上|一?上午|早晨': [null, "12:00"]
    '一?下午': ["12:00", "18:00"]
    '晚上|傍晚': ["18:00", null]
    '(?:截至|截止到?|到){a}(?:为止)?|{b}[之以]?前': before
    '从?{a}(?:[之以]?后|以来|到现在|开始|起)': after
    '从?{a} ?(?:到|至|-|~) ?{b}(?:之?间)?': range
