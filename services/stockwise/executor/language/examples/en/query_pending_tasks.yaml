rules:
  tasks: (tasks|picking tasks|putaway tasks|picks|putaways|jobs|pick tasks)
intents:
  tasks: |
    [<show>] [all] [the] (open|pending|outstanding|unfinished|stuck|unassigned|stalled) <tasks> [<place>]
    (how many|which|what) <tasks> are [still] (open|pending|waiting|left|in progress|stuck|unassigned|not done|outstanding) [<place>]
    (any|are there any|do we have any) (open|stuck|pending|overdue|unassigned) <tasks> [<place>]
    (what's|what is|how much is|anything) [still] (waiting to be put away|left to pick|waiting for putaway|stuck|not put away yet) [<place>]
    (what|which|how many) <tasks> (does {operator} have|are assigned to {operator}) [open|left]
    (what is {operator} working on|{operator}'s [open] <tasks>|what's on {operator}'s plate)
    (which|any|how many) <tasks> (have been open|are open|have been waiting|open) [for] (more than|over|longer than) <n> (hours|days)
    <tasks> older than <n> hours [<place>]
    (open <tasks>|workload|backlog) (by|per) (operator|person|picker)
    what's (left to do|still to be done) [in the warehouse] [<now>]
    who has the most [open] <tasks>
    (putaway|picking|task) (backlog|queue) [<place>]
    (what's|which is) the oldest [open] (task|picking task)
    (open|any|which) <tasks> for ({outbound_order}|{inbound_order}|{product})
    (what has|how much has) {operator} [still] got on [their plate]
    how far behind are we (on|with) (putaway|picking)
    who's got the (longest queue|most on|biggest workload)
    (anything|what's) (stuck|ground to a halt|stalled) [in picking|in putaway]
    how's the work (spread across|shared between) the team
    what are the (pickers|operators) working on [<now>]
    what has {operator} got (lined up|queued up|coming)
    [<show>] (my tasks|my picks|what's assigned to me)
    who's got the most (on|to do|work)
    what's still cluttering the dock waiting to be put away
    which picks have fallen down the back of the sofa, stuck i mean
    what's come in but not been put away
    what's left for the pickers
    who's got the most on
    what's still waiting for a shelf in {warehouse}
    how many putaways are hanging over us
    picks only, how many left in {warehouse}
    how many jobs is {operator} juggling
    anything been waiting north of eight hours
    what's {operator} working on
    what's yet to be shelved in {warehouse}
    jobs older than three hours please
    what's left on the to-do list
    unassigned picks
    tasks in progress
    tasks not started
    picking tasks for {outbound_order}
    putaways for {product}
    open picks in zone {zone}
