subject: "@outbound_order"
never: ["urgent|!ship|cancel ~whether|be|did|still|status|show|how_many|which|stop.asks"]
intents:
  order:
    leans: true
    scans: "@outbound_order"
    about: >-
      by_warehouse total stock order outbound ship !ship pick !pick picking done !done ordered tracking short difference match compare than when who
      where customer due late overdue on_time pending open waiting in_progress delivery cancelled urgent normal record
      ready rate result created trace receive count @product @warehouse @customer #period.today
    needs: ["@outbound_order|@code", tracking, order refer]
