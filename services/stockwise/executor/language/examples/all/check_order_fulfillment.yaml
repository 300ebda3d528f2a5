lists: product order
about: >-
  order outbound stock available enough !enough fulfil !fulfil short lacking out_of_stock !stock low ship !ship due
  ordered pending open waiting blocked customer
ahead: true
intents:
  cover:
    leans: true
    values: {"#period": date_to, "#number": limit}
    about: compare than why where stuck hold
    cues:
      which|how_many>order: {view: orders}
      show>order / blocked|!fulfil|!enough|lacking|short|!stock: {"view?": orders}
      order / stuck|blocked: {"view?": orders}
      order / which !fulfil|!ship ~product: {"view?": orders}
      whether>order / blocked|!fulfil: {"view?": orders}
      / pending|open|all ~#period|due: {"all_pending?": true}
    never: ["@outbound_order", "how_many will|can ship ~due|short|enough|!enough|fulfil|!fulfil|stock", be>did>short, "#number @product"]
    needs:
      - fulfil|!fulfil
      - enough|!enough|short|lacking|out_of_stock|!stock|blocked order|due|ordered|ship|!ship|outbound
      - "enough|!enough|short #period.today|#period.future"
      - will>@product order
      - how_many>@product order due ~inbound|receive|purchase
      - can ship|!ship order|due|all
      - ordered stock|available
      - whether have>product due
      - ordered>@product order pending|due|open
  order:
    leans: true
    subject: "@outbound_order"
    whole: true
    about: >-
      not why stuck late overdue hold pick !pick task where ready !done !movement !outbound done on_time when !on_time
      urgent !assigned assigned operator picking locked created @product @warehouse @customer #period #age
    never: ["hold>@outbound_order ~why|whether|be|did|which|status|stop.asks"]
    needs: [why, blocked|stuck|hold|waiting, fulfil|!fulfil|enough|!enough|short|lacking|out_of_stock|!stock|stock, can ship|!ship]
