subject: "@outbound_order"
never: [waiting which ~pick|status, "urgent|!ship|cancel ~whether|be|did|still|status|show|how_many|which|stop.asks"]
intents:
  order:
    leans: true
    whole: true
    scans: "@outbound_order"
    about: >-
      by_warehouse total stock order outbound ship !ship pick !pick picking done !done ordered tracking short difference match compare than when who
      where customer due late overdue on_time pending open waiting in_progress delivery cancelled urgent normal record
      movement operator ready rate result created trace receive !receive count @product @warehouse @customer #period.today
    needs: ["@outbound_order|@code", tracking, order refer]
