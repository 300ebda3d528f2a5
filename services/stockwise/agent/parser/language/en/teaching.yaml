# Regular expressions for teaching a word. Either of `a` and `b` is the word, and the other what it means.
teach: '(?P<remember>(?:please )?(?:remember|note|learn|from now on)(?: that)?[:,]? *)?(?:we call )?(?P<a>.{1,60}?)(?: (?:is|means|stands for|refers to)(?: short for| another name for| called| known as)? | ?= ?)(?P<b>.{1,60})'
forget: '(?:please )?(?:forget|unlearn)(?: the (?:word|name|nickname))?:? (?!it$|that$|about )(?P<word>.{1,60})'
asks: '\?|^(?:wh|how|is |are |any)'
article: '^the '
