# Regular expressions for teaching a word. Either of `a` and `b` is the word, and the other what it means.
teach: '(?P<remember>(?:请|帮我)?(?:记住|记一下|记下|记着|以后)[:, ]*)?(?:我们?说的?)?(?P<a>.{1,40}?) ?(?:就是指?|指的是|是指|代表|也叫|又叫|叫做?|是|=) ?(?P<b>.{1,40})'
forget: '(?:请|帮我)?(?:忘掉|忘记|别记)[: ]*(?P<word>.{1,40}?)(?:这个(?:词|叫法|别名))?了?'
asks: '[?吗么啥哪谁几呢]|是不是|多少|还是'
article: '^$'
