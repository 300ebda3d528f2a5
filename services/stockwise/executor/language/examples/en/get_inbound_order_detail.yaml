intents:
  order: |
    [<show>] [the] (status|details|progress|lines) (of|for|on) [inbound order|asn|po] {inbound_order}
    (has|is|did) {inbound_order} (arrived|been received|complete|fully received|been put away|come in|done) [yet]
    how (much|many units) (of|on|for) {inbound_order} (has been|was|did we) (received|receive|put away)
    (planned|expected|ordered) (vs|against|versus) received (for|on) {inbound_order}
    (what's|what is|what was) (on|in|missing from|still outstanding on|short on) {inbound_order}
    (was|is) (anything|{inbound_order}) (short|over|different) [on {inbound_order}]
    {inbound_order} (status|details|received|progress|putaway)
    (when is {inbound_order} (due|expected)|who is the supplier on {inbound_order}|how is {inbound_order} going)
    how many {product} (came in|were received) on {inbound_order}
    <show> {inbound_order}
    {inbound_order}, how many did we actually get (versus|against) the paperwork
    {inbound_order}, did we get what we paid for
    has {inbound_order} found its way onto the shelves
    {inbound_order}: all present and correct
    is {inbound_order} on the shelves yet or still on the dock
    what was meant to be on {inbound_order} and what actually showed
    is anything from {inbound_order} still waiting to be put away
    has {inbound_order} been shelved
    what's still to come on {inbound_order}
    was {inbound_order} light
    has {inbound_order} made it onto the racks
    did {inbound_order} come up to scratch on quantity
    who sent {inbound_order}
