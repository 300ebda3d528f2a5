# Words that do not change what is asked for.
filler: >-
  a an the of for in on at to with by from about as is are was were be been am do does did has have had got it its s
  this that these those there i me my we us our you your what whats which where who how and please can could would will
  like want need know tell show give get find list look up check see fetch search lookup now right currently current
  status detail information info data record number any all hi hello thanks kindly just called named yet
# Words that do, and that a description's use of does not show that the source honours. Only an example can.
conditions: >-
  not no non never without except excluding t above below over under more less fewer than most least before after
  since until between top last next previous only today yesterday tomorrow week month year average
  delete remove cancel update change set create add send pay book
# A sentence of a description that begins so says what the source is not for.
disclaimers: [not, never, does not, do not, don't, doesn't, excludes, use]
