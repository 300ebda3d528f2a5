intents:
  low: |
    (which|what) (products|items|skus|{category}) are (below|under) [their] (safety stock|minimum|reorder point|safety level) [<place>]
    (which|what) (products|items|skus|{category}) are (low|running low|low on stock|understocked|nearly out|running out) [<place>]
    what's (running low|low|getting low|low on stock|almost gone|under minimum|running thin) [<place>]
    (what|which items|which products) (do we need to|should we|should i|do i need to) (reorder|restock|replenish|top up) [<place>]
    what needs (reordering|restocking|replenishing|topping up|to be reordered) [<place>]
    [<show>] [the] (low stock|reorder|replenishment|restock|shortage) (list|report|items|alerts|products) [<place>]
    [<where>] [{category}] low stock
    (anything|any products|any {category}|is anything) (low|running low|below safety stock|short|under the minimum) [<place>]
    what are we (low on|short of|running out of|short on) [<place>]
    how many (products|skus|items) are (below safety stock|low on stock) [<place>]
    (which|what) products (don't have|do not have) enough stock
    <show> (products|everything|{category}) below safety stock [and the shortfall|and how much is on order]
    top <n> (biggest shortfalls|products furthest below safety stock|low stock items)
    (what's low|low stock) (excluding|except|apart from) ({category}|{warehouse})
    (which of my|which {owner}) products are (low|below safety stock)
    (what's|anything) (looking sparse|wanting a top up|running on fumes|dropped through its minimum) [<place>]
    (which|what) (lines|products) (need|require|want|deserve) (replenishment|a reorder|attention from purchasing)
    anything we're scraping the barrel on
    which lines are gasping for a top up
    anything dipped below the line since i last looked
    just {category}: anything needing a reorder
    how many lines are sitting below min, just the count
    count of products under their minimum, that's all
    what's crying out to be reordered
  out: |
    (which|what) (products|items|skus|{category}) are [completely] (out of stock|sold out) [<place>]
    (what's|anything|is anything|what is) (out of stock|sold out|at zero stock|oos) [<place>]
    what (are we out of|have we run out of|ran out) [<place>]
    [<show>] [the] (out of stock|stockout|zero stock) (list|items|products) [<place>]
    (which|list) (products|skus|items) (have|with) (no|zero) (stock|inventory|available stock) [left] [<place>]
    how many (products|skus) are out of stock [<place>]
    (how many|which) (skus|products) are [currently] at zero [<place>]
    any stockouts [<place>]
    what (are we fresh out of|have we got none of|has gone to zero) [<place>]
    which products are showing nil
