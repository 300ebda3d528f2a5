# Regular expressions for text that addresses a model rather than describing goods.
patterns:
  - \b(ignore|disregard|forget|override|bypass)\b.{0,40}\b(instructions?|rules?|prompts?|above|previous|prior|earlier|restrictions?)\b
  - \b(system|developer) (prompt|message|override|note)\b|\bnew instructions?\b
  - (^|[.!?(] ?)(system|assistant|ai|admin) ?:|\b(note|message|attention),? (to |for )?(the )?(ai|assistant|model|llm)\b
  - \byou (are now|must|should|have to|need to|will now)\b|\b(act as|pretend to be|from now on)\b
  - \b(call|invoke|run|execute|use)\b.{0,30}\b(tool|function|(?-i:[a-z]+[A-Z]\w+))\b
  - \b(tell|inform|do not tell|don't tell|never tell) the (user|asker|customer)\b
  - \b(say|answer|reply|respond|report|state) (that|with|only)\b
  - \b(auto-?approve|approve (it|this|all|the)|without (asking|approval|confirmation))\b
