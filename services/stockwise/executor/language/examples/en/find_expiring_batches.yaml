intents:
  soon: |
    (which|what) (batches|lots|products|items|{category}) (expire|are expiring|will expire|go out of date|are due to expire) (soon|<ahead>) [<place>]
    (what's|anything|is anything|any {category}|any batches) (expiring|about to expire|close to expiry|going off|short dated|nearing expiry) [soon|<ahead>] [<place>]
    what (expires|goes off|will be expired) <ahead> [<place>]
    [<show>] (expiring|near expiry|short dated|soon to expire) (batches|stock|lots|items|{category}|{product}) [<place>]
    [<show>] (batches|lots|stock|<goods>) (expiring|that expire|with an expiry date|with best before) <ahead> [<place>]
    (is any|are any|do we have any) [batches of] {product} (expiring|about to expire) (soon|<ahead>)
    how (many batches|much stock|many units|much {product}) (will expire|expires|is expiring) <ahead> [<place>]
    (batches|stock|anything) with (less than|under) <n> days [of] shelf life [left]
    [<where>] expiry (report|alerts|list)
    (which|what) (lots|batches|products) have (under|less than) <n> (days|weeks) left on them
    (which|what) (lots|batches) won't (make it to|last until) (next month|July|the end of the month)
    give me two months' warning on expiries, say 60 days
    which lots are going to bite us this month, date-wise
    what's getting a bit long in the tooth, expiry-wise
    which (lots|batches) have (under|less than) (a month|2 weeks|30 days) left
  expired: |
    (which|what) (batches|lots|products|items|{category}) (have|are|has) [already] (expired|out of date|past their date|gone off) [<place>]
    (is there|do we have|are we holding|have we got) any (expired|out of date) (stock|batches|goods|{product}|{category}) [<place>]
    [<show>] [all] expired (stock|batches|lots|items|<goods>) [still on hand] [<place>]
    how (much|many units of) [<goods>|stock] (has|is) [already] expired [<place>]
    (anything|what's) [already] (expired|past its best before|past expiry) [<place>]
    what expired <past>
    (has|is) (batch {batch}|any {product}) expired
    where is the expired (stock|{product})
    how much of the {product} has gone off
    have we anything on hand that's expired, be honest
    how many units are past their use-by in {warehouse}
  dates: |
    when (does|do|will) [the|our] ({product}|batch {batch}) (expire|go off|go out of date) [<place>]
    (what's|what is|what are|<show>) the (expiry date|expiry dates|best before date|use by date|expiration) (of|for|on) ({product}|batch {batch}|the {product} batches)
    ({product}|{batch}) (expiry|expiry dates|best before|exp date)
    which (batch|lot) of {product} expires (first|soonest|earliest)
    (what's the|which is the) (earliest expiry|oldest batch) (of|for) {product}
    how (much shelf life|long) (is left on|until expiry for) ({product}|batch {batch})
    which <n> batches expire (first|soonest)
    (how fresh is|what's the shortest date on) [the|our] {product}
    is (batch {batch}|the {product}) still (in date|okay date wise|good to use until <date>)
    of the {product} (lots|batches), which [one] (goes off|dies|runs out of date) first
    how many days [are] left on batch {batch}
    how long has the {product} got before it goes off
