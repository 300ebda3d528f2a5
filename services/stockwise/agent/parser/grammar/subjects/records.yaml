product_record:
  tool: lookupMasterData
  arguments: {subject: product}
  takes: product category owner
  requires: product
  members: product supplier owner
  also: >
    product goods units detail record barcode category storage weight volume cost unit_cost owner supplier safety size brand who what
    each name #column variant climate single type
product_list: {tool: lookupMasterData, arguments: {subject: product}, takes: category owner, members: product, also: product units}
data_age: {tool: lookupMasterData, arguments: {subject: data_age}, takes: warehouse, also: stock when new most old how_long movement order}
partner_record:
  tool: lookupMasterData
  arguments: {subject: partner}
  takes: customer supplier owner
  members: partner
  also: "detail record contact address receive who what name #column"
warehouse_record:
  {tool: lookupMasterData, arguments: {subject: warehouse}, takes: warehouse, members: warehouse, also: detail record address where what name}
zone_record:
  {tool: lookupMasterData, arguments: {subject: zone}, takes: warehouse zone, members: zone, also: detail record type what name warehouse}
location_record:
  tool: lookupMasterData
  arguments: {subject: location}
  takes: warehouse zone location
  requires: location
  also: location detail record type status capacity zone what hold locked frozen disabled available
categories: {tool: lookupMasterData, arguments: {subject: category}, takes: owner, members: category, also: product goods what}
taught_words: {tool: listWords, takes: nothing}
help: {reply: true, takes: nothing, also: what}
greeting: {reply: true, takes: nothing}
thanks: {reply: true, takes: nothing}
wrong: {reply: true, takes: nothing}
unclear: {reply: true}
export: {reply: true}
edit: {reply: true}
watch: {reply: true}
forecast: {reply: true}
foreign: {reply: true}
