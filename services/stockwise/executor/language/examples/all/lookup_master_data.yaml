lists: product category zone supplier customer owner by_warehouse type
selects: true
about: record
values: {"#number": limit}
intents:
  product:
    leans: true
    subject: "@product"
    fixed: {subject: product}
    never: ["how_many>@product have|stock|available", how_many have|stock|available ~safety|attribute]
    about: barcode attribute safety category owner who cold frozen managed expiry !managed type put
    needs:
      - record|barcode|attribute|category|owner|cold|managed|type
      - safety ~under|over|or_less|low|enough|!enough|stock|available|compare
      - detail|numbered ~stock|everywhere|@warehouse
      - which>@product ~have|stock|how_many|status|total|everywhere
      - "@product>be>which"
      - "@product>which>be"
      - which product|single @product ~have|stock|how_many
  products:
    fixed: {subject: product}
    about: who category barcode attribute safety count ship
    never: ["@product|everywhere|@zone|@location", "only @warehouse"]
    cues:
      "!managed managed expiry": {expiry_managed: false}
      "!managed expiry": {expiry_managed: false}
      "!expiry managed": {expiry_managed: false}
      "!expiry / @category ~batch|stock|did|still": {expiry_managed: false}
      managed expiry: {expiry_managed: true}
      "!expiry / product ~batch|stock|did|still": {expiry_managed: false}
      expiry / have product ~soon|did|#period: {expiry_managed: true}
      owner / @owner: {}
      receive|supplier / @supplier ~did|#period: {}
      ship / ~did|#period|how_many|most: {}
    needs: [managed|!managed expiry|!expiry, "!expiry product|@category", product ~units|ship, "@category record|category"]
  categories:
    fixed: {subject: category}
    about: category type
    needs: [category ~@product|@category]
  partner:
    fixed: {subject: partner}
    scans: "@supplier @customer @owner @partner"
    about: contact partner who attribute type count address
    each: [partner_type]
    cues:
      supplier|customer|owner / @supplier|@customer|@owner|@partner: {}
      supplier: {partner_type: supplier}
      customer: {partner_type: customer}
      owner: {partner_type: owner}
    never: ["@category|@warehouse", "@product ~supplier"]
    needs: [supplier|customer|owner|partner, "@supplier|@customer|@owner|@partner contact|record|detail|who|status|type|attribute"]
  warehouse:
    fixed: {subject: warehouse}
    about: by_warehouse address attribute type where count
    never: ["@product|@category|@zone|@location|product|units"]
    needs: [by_warehouse, how_many|show|all>warehouse|everywhere, "warehouse detail|record|show", which>everywhere, "@warehouse address|record|type|where|detail|attribute"]
  zone:
    fixed: {subject: zone}
    about: zone type attribute count
    never: ["@product|@category|product|units"]
    needs: [zone ~@location, "@zone type|record|attribute|detail"]
  location:
    fixed: {subject: location}
    about: by_warehouse location zone type attribute where hold disabled
    subject: "@location"
    never: ["@product|product", "hold|disabled ~whether|be|stop.asks|status"]
    needs: ["@location type|record|zone|attribute|hold|disabled|where"]
