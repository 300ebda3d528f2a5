subject: "@inbound_order"
intents:
  order:
    leans: true
    whole: true
    scans: "@inbound_order"
    about: >-
      by_warehouse not total stock order inbound receive !receive receiving done !done ordered putaway !putaway short gain difference match !match
      compare than when who where supplier due late overdue on_time pending open waiting in_progress delivery purchase
      rack stocktake location space floor return cancelled record batch rate enough result created ship type count under over @product @warehouse @supplier
      #period.today
    needs: ["@inbound_order|@code", "inbound order detail|status refer|single"]
