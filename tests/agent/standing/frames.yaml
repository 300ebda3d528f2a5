# Model-written. A text, and the question that is left of it with what was taken off; or null where nothing is asked to be kept.
conditions:
  tell me if any order goes overdue: any order is overdue
  Tell me when P-100 drops below 50.: P-100 below 50
  please alert me if stock of P-100 falls under 20: stock of P-100 under 20
  let me know as soon as a task gets stuck: a task is stuck
  If anything runs out, notify me: anything out of stock
  when P-100 goes above 900 let me know please: P-100 above 900
  Can you warn me when P-100 falls to 10?: P-100 at most 10
  give me a shout if anything runs low: anything runs low
  I'd like to be notified whenever an urgent order comes in: an urgent order comes in
  set up an alert for overdue orders: overdue orders
  keep an eye on P-100: P-100
  monitor units shipped today: units shipped today
  ping me when P-100 is back in stock: P-100 available above 0
  tell me when the stock of P-100 changes: the stock of P-100
  alert me if units shipped today exceed 1000: units shipped today above 1000
  notify me about expiring batches: expiring batches
  tell me if oat milk is low: oat milk is low
  tell me when a delivery is late: a delivery is overdue
  tell me if any product has less than 5 available: any product has less than 5 available
  tell me when anything expires within 30 days: anything expires within 30 days
  燕麦奶低于安全库存的时候通知我: 燕麦奶低于安全库存
  有订单逾期就告诉我: 有订单逾期
  如果有订单超期，请及时提醒我。: 有订单超期
  一旦P-100跌破50就通知我: P-100低于50
  P-100降到50以下时提醒我一下: P-100 50以下
  有订单超时通知我: 有订单超时
  库存低于安全线时请及时通知我。: 库存低于安全线
  P-100卖完了跟我说一声: P-100缺货
  帮我盯着P-100的库存: P-100的库存
  P-100的库存有变化就通知我: P-100的库存
  设个提醒：任务卡住的时候: 任务卡住
  以后库存低于50能不能自动提醒我: 库存低于50
  P-100有货了叫我: P-100可用库存大于0
  提醒我临期批次: 临期批次
refers:
  - watch this
  - Watch that please
  - tell me when it changes
  - keep an eye on these
  - can you send me this every monday at 7
  - email me this every Monday
  - 盯着这个
  - 这个帮我盯着
  - 有变化通知我
  - 每周一把这几个数推给我
  - 每周一自动发我邮箱
schedules:
  every Monday at 8 send me last week's shipments: [last week's shipments, {weekdays: [0]}]
  send me overdue orders every morning: [overdue orders, {}]
  Every weekday at 7:30, tell me if any order is overdue: [any order is overdue, {at: "07:30", weekdays: [0, 1, 2, 3, 4]}]
  email me low stock daily at 5pm: [low stock, {at: "17:00"}]
  send me low stock every day at 8: [low stock, {}]
  at 9 every Tuesday and Friday give me open tasks: [open tasks, {at: "09:00", weekdays: [1, 4]}]
  show me units shipped today every evening at 6: [units shipped today, {at: "18:00"}]
  send me the monthly pack on the 1st of every month: [the monthly pack, {day: 1}]
  send me the monthly pack every month: [the monthly pack, {day: 1}]
  send me stock by owner on the last day of each month at 23:00: [stock by owner, {at: "23:00", day: -1}]
  send me open tasks every 2 hours: [open tasks, {hours: 2}]
  I would like to receive a daily alert about expiring stock.: [expiring stock, {}]
  every Monday at 9, low stock: [low stock, {at: "09:00", weekdays: [0]}]
  能不能每天早上自动发库存表给我: [库存表, {}]
  every day, show me overdue orders: [overdue orders, {}]
  send me open tasks every Monday to Saturday at noon: [open tasks, {at: "12:00", weekdays: [0, 1, 2, 3, 4, 5]}]
  send me overdue orders weekly: [overdue orders, {weekdays: [0]}]
  每周一早上8点发我上周各客户的发货量: [上周各客户的发货量, {weekdays: [0]}]
  每天早上发我逾期订单: [逾期订单, {}]
  每天下午5点半把今天的发货量发给我: [今天的发货量, {at: "17:30"}]
  把低库存商品每周五下午三点推送给我: [低库存商品, {at: "15:00", weekdays: [4]}]
  每周一三五9点告诉我缺货商品: [缺货商品, {at: "09:00", weekdays: [0, 2, 4]}]
  每周一到周六晚上8点给我发今天的发货量: [今天的发货量, {at: "20:00", weekdays: [0, 1, 2, 3, 4, 5]}]
  每个工作日8:45发我待拣任务: [待拣任务, {at: "08:45", weekdays: [0, 1, 2, 3, 4]}]
  每月5号发我上月的发货量: [上月的发货量, {day: 5}]
  每月底把库存发给我: [库存, {day: -1}]
  每两小时发我待拣任务: [待拣任务, {hours: 2}]
  请在每天早上提醒我查看临期库存。: [临期库存, {}]
  每周日十点发我库存: [库存, {at: "10:00", weekdays: [6]}]
  每周一十点发我库存: [库存, {at: "10:00", weekdays: [0]}]
  每天12点发我库存: [库存, {at: "12:00"}]
groups:
  tell the ops group when any order goes overdue: [any order is overdue, ops group]
  "alert #night-shift if a task is stuck": [a task is stuck, night-shift]
  send overdue orders to the Dock Team channel every day at 8: [overdue orders, Dock Team channel]
  when anything runs low, post it to the buyers group: [anything runs low, buyers group]
  watch overdue orders and send it to the ops group: [overdue orders, ops group]
  有订单逾期就发到运营群: [有订单逾期, 运营群]
  每天早上8点把逾期订单发到仓库主管群里: [逾期订单, 仓库主管群]
  有任务卡住的时候通知夜班群: [有任务卡住, 夜班群]
once:
  tell me if we have P-100: we have P-100
  Can you tell me if P-100 is low?: P-100 is low
  tell me if SO-1 has shipped: SO-1 has shipped
  tell me when SO-1 shipped: when SO-1 shipped
  tell me when SO-1 is due: when SO-1 is due
  Could you tell me when the last count took place?: when the last count took place
  tell me when the next delivery is: when the next delivery is
  let me know when P-100 was last counted: when P-100 was last counted
impossible:
  - send me overdue orders every 5 minutes
  - send me overdue orders every other week
  - send me low stock on the 31st of every month
  - send me low stock every day at 27
  - 每10分钟发我待拣任务
  - quiet hours from 25 to 7
ordinary:
  - units shipped every day last week
  - show me orders shipped each day
  - give me daily shipments
  - send me the monthly pack
  - tell me how many orders we ship every day
  - which orders are overdue?
  - tell me the stock of P-100
  - cancel SO-1
  - stock in each warehouse
  - 每天的发货量
  - 告诉我每天的发货量
  - 上周每天发货量
  - 把库存表发给我
  - 每天上午的拣货量
  - 有哪些库存预警
  - 低于安全库存的跟我说一下
  - 取消的订单
  - 每周一的发货量是多少
about_those_kept:
  my alerts: [listStandingQuestions, {}]
  What are you watching?: [listStandingQuestions, {}]
  list my standing questions: [listStandingQuestions, {}]
  我有哪些提醒: [listStandingQuestions, {}]
  我的订阅: [listStandingQuestions, {}]
  pause standing question 2: [changeStandingQuestions, {action: pause, numbers: [2]}]
  delete alerts 1 and 3: [changeStandingQuestions, {action: end, numbers: [1, 3]}]
  resume all my alerts: [changeStandingQuestions, {action: resume, every: true}]
  stop watching P-100: [changeStandingQuestions, {action: end, codes: [P-100]}]
  stop telling me about overdue orders: [changeStandingQuestions, {action: end, words: overdue orders}]
  cancel the P-100 alert: [changeStandingQuestions, {action: end, codes: [P-100]}]
  stop watching that: [changeStandingQuestions, {action: end, numbers: [7]}]
  resume it: [changeStandingQuestions, {action: resume, numbers: [7]}]
  取消提醒 3: [changeStandingQuestions, {action: end, numbers: [3]}]
  暂停第二条提醒: [changeStandingQuestions, {action: pause, numbers: [2]}]
  取消P-100的提醒: [changeStandingQuestions, {action: end, codes: [P-100]}]
  把所有提醒都暂停: [changeStandingQuestions, {action: pause, every: true}]
  不用再提醒我逾期订单了: [changeStandingQuestions, {action: end, words: 逾期订单}]
  quiet hours from 10pm to 7am: [setQuietHours, {start: "22:00:00", end: "07:00:00"}]
  don't disturb me between 10 and 6: [setQuietHours, {start: "22:00:00", end: "06:00:00"}]
  晚上10点到早上7点半不要打扰我: [setQuietHours, {start: "22:00:00", end: "07:30:00"}]
  免打扰 23:00-6:00: [setQuietHours, {start: "23:00:00", end: "06:00:00"}]
  turn off quiet hours: [setQuietHours, {}]
  关闭免打扰: [setQuietHours, {}]
