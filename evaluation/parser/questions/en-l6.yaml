- role: operator
  "which door is the truck on": cannot
- "have the lab results for [L260821A](batch) come back": cannot
- "did anyone get ill from [L262028A](batch)": cannot
- "has [Marlow Stores](customer) destroyed their stock of [L263665A](batch)": cannot
- "what caused the contamination in [B2604-3431](batch)": cannot
- "is there a certificate of analysis for [L269483A](batch)": cannot
- "has the recall letter for [L268164A](batch) gone out": cannot
- role: customer
  "when will you send our invoice": cannot
- role: customer
  "what's your storage rate per pallet": cannot
- role: customer
  "is our stock insured with you": cannot
- role: customer
  "can we visit the warehouse on Friday": cannot
- role: customer
  "who is our account manager": cannot
- role: customer
  "can you send a photo of the damaged boxes": cannot
- "how many agency staff are in tomorrow": cannot
- "what time is the courier collecting": cannot
- "any accidents this month": cannot
- "what's the wage bill for May": cannot
