intents:
  product: |
    (what's|what is|<show>) the (barcode|safety stock|spec|unit|weight|category|storage condition|reorder point|unit of measure|dimensions) (of|for) {product}
    {product} (barcode|safety stock|spec|details|info|master data|product record|weight|category|storage requirements)
    [<show>] [the] (product record|master data|product details|item info|profile|record) (of|for|on) {product}
    (tell me about|what is|what product is|what item is) {product}
    how (should|do) (we|i) store {product}
    (does|is) {product} (need refrigeration|chilled|need cold storage|expiry managed|perishable|have expiry tracking)
    (which|what) category (is {product} in|does {product} belong to)
    (who owns|who is the owner of|how heavy is|what unit do we use for) {product}
    (what's|what is) the (sku code|product code|item number|code) (for|of) {product}
    how much does {product} weigh
    what is {product}'s (safety stock|barcode|minimum level) [set to]
    whose product is {product}
    what have we got the (min|safety stock) set at for {product}
    who (do|does) [the] {product} belong to
    scanner won't read the {product}, what's the barcode meant to be
    what's the number under the stripes on the {product}, the barcode
    what's the min we're meant to keep of {product}
    is the {product} one we track dates on
    sticker's come off the {product}, read me the barcode
    what have we got the {product} reorder level down as
    {product}, remind me what that is
    what's the (min|minimum|safety) level [we've set|we have] (for|on) {product}
    (what|which) (product|item|sku) is {product}
    {product} rings no bells, what product is it
    what on earth is {product}
    {product}, what is it
  products: |
    (which|what) (products|items|skus) (are in|belong to|fall under|are there in) [the] {category} [category]
    <show> [all] [the] ({category} products|products in the {category} category|products|skus|products of {owner})
    how many (products|skus|different items) (do we have|are there|are in {category}|are in the catalogue|does {owner} have)
    (which|what|how many) (products|items|skus|{category}) (are|are not|aren't) (expiry managed|perishable|shelf life controlled)
    (which|list) products (need|require|don't need|have no|without) expiry (management|tracking)
    what {category} products do we (carry|sell)
    how many (different|distinct) (products|skus) are (on the system|set up|listed)
    which of the {category} range don't have expiry dates
  categories: |
    (what|which|how many) [product] categories (do we have|are there)
    <show> [all] [the] [product] categories
  partner: |
    (what's|what is|<show>) the (phone number|contact|contact details|contact person|number) (of|for|at) <partner>
    (who is|who's) (our contact at|the contact for) <partner>
    how (do|can) i (reach|contact|get hold of) <partner>
    <partner> (phone|contact|details|info|record)
    (tell me about|who is|details of) [supplier|customer] <partner>
    (<show>|who are|which are) [all] [our] (suppliers|customers|goods owners|vendors|partners)
    who (supplies us|do we buy from|supplies {product}|is the supplier of {product})
    how many (suppliers|customers|owners) (do we have|are there)
    (got a number for|who do i ring at) <partner>
    i need to give {supplier} an earful, what's their number
    who do i shout at over at {supplier}
    {supplier} have messed up again, who do i ring
    how many suppliers are on our books
    list the goods owners
  warehouse: |
    (what|which|how many) warehouses (do we have|are there)
    <show> [all] [our] warehouses
    (what's|what is|<show>) the (address|time zone|type|record|details) (of|for) {warehouse}
    (where is|tell me about) {warehouse}
    driver's lost, what's the {warehouse} address
    where's the {warehouse}, address please
  zone: |
    (what|which|how many) zones (are there|does {warehouse} have|are in {warehouse}|do we have)
    <show> [all] [the] zones [<place>]
    what (type|kind) of zone is {zone}
    what is {zone} used for
  location: |
    (what type of location is|which zone is|where is) {location} [in]
    is {location} (on hold|disabled|in service)
    <show> the (record|master data) (of|for) {location}
    what type of location is {location}
