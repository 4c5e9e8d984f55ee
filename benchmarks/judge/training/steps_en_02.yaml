- question: How do I move my data to a new phone and wipe the old one?
  golden: |
    Congratulations on the new phone!
    1. {1 Back up the old phone to the cloud.}
    2. {2 Restore the backup on the new phone.}
    3. {3 Check that your photos and authenticator codes arrived.}
    4. {4 Only then factory-reset the old phone.}

    {5? The whole thing usually takes about an hour.} Shout if you get stuck.
  answers:
    - |
      {4 Leave erasing the old handset until the very end. // ! Get erasing the old handset out of the way first.} {1 Save a cloud copy of everything on it}, {2 load that copy onto the new one // ~ get the new one going}, and {3 make sure your pictures and 2FA codes made it across // ~ make sure your pictures made it across}. {5 Allow roughly 60 minutes. // -} {+ Keep both plugged in and on Wi-Fi.}
    - |
      | # | Phone | Task |
      |---|---|---|
      | 1 | {1 Old | Cloud backup // ! New | Cloud backup} |
      | 2 | {2 New | Restore from that backup} |
      | 3 | {3 New | Verify photos and authenticator codes} |
      | 4 | {4 Old | Factory reset // ! New | Factory reset} |

      {+ You can recycle the old one afterwards. // !3 There's really no point checking the codes, since they always transfer.}
    - |
      Here's the easy way:
      1. {4 ! Return the old phone to factory settings.}
      2. {1 ! Then make a cloud backup of it.}
      3. {2 Restore that on your new phone.}
      4. {3 See that the photos and authenticator codes are there.}
- question: What are the shipping options at Fernhill?
  golden: |
    | Method | Delivery | Cost |
    |---|---|---|
    | Economy | {1 5–7 business days} | {2 $4, free over $60} |
    | Express | {3 2 business days} | {4 $12} |
    | Overnight | {5 Next business day if ordered by 1 pm} | {6 $28} |
  answers:
    - |
      In a rush? {5,6 Order before 1 pm and $28 gets it to you the following working day. // ~5 For $28 it gets to you the following working day. // !5 Order before 5 pm and $28 gets it to you the following working day.} {3,4 Express is twelve dollars and needs a couple of working days. // !4 Express is complimentary and needs a couple of working days.} Otherwise {1 Economy takes five to seven working days} and {2 costs $4, or nothing once you spend more than $60 // ! costs $4, or nothing if you spend less than $60 // ~ costs $4}.
    - |
      **Prices:** {2 Economy $4 (waived above $60)}, {4 Express $12 // ! Express $21}, {6 Overnight $28}.

      **Speed:** {1 Economy 5–7 business days // ! Economy 5–7 weeks}, {3 Express 2 business days // ~ Express somewhat quicker}, {5 Overnight next business day with a 1 pm cutoff}.

      {+ Remember that weekends aren't business days. // ! Late parcels are refunded in full.}
- question: What do I do if a pan of oil catches fire?
  golden: |
    {1 Turn off the heat if you can do so safely.} {2 Cover the pan with a metal lid.} {3 Never use water}, {4? because it throws burning oil around}. {5 Do not move the pan.} {6 If the fire spreads, get out and call 911.} Stay safe!
  answers:
    - |
      **Do**
      - {1 Kill the burner, provided you can reach it safely}
      - {2 Smother the flames with a metal cover // ! Smother the flames with flour}
      - {6 Leave and dial 911 should it grow // ! Stay and keep fighting it should it grow // ~ Use your judgement should it grow}

      **Don't**
      - {3 Pour water on it // ~ Panic}
      - {5 Carry the pan anywhere // ~ Waste time}

      {+ Let it cool fully before lifting the lid. // !3 If it keeps burning, a jug of water will finish it off.}
    - |
      {5 Leave the pan right where it is. // ! Take the pan outdoors.} {1,2 Shut off the stove if that's safe, and slide a metal lid on top. // !2 Shut off the stove if that's safe, and leave the pan uncovered.} {3,4 Keep water well away, since it makes the oil spatter. // !3 Add water just a little at a time, since it makes the oil spatter.} {6 Flames going beyond the pan? Evacuate, then phone 911. // -}
    - |
      Act fast: {1 switch the burner off if it's safe}, {5 ! carry the pan over to the sink}, {3 ! run the cold tap into it} and {2 put a metal lid on}. {6 Should the fire spread, leave and ring 911.}
- question: How do I claim travel expenses?
  golden: |
    {1 Submit claims in Spendly} {2 within 30 days of the trip}. {3 Receipts are required for anything over $25.} {4 Your line manager approves the claim}, and {5 Finance pays it with the next payroll}. {6 Alcohol is not reimbursed.}
  answers:
    - |
      1. {1,2 No later than 30 days after travelling, enter the costs in Spendly. // !2 No later than 30 days before travelling, enter the costs in Spendly. // !1 No later than 30 days after travelling, email the costs to HR.}
      2. {3 Attach proof of purchase for items above $25. // ! Attach proof of purchase for items below $25.}
      3. {4 Wait for your boss to sign off. // ! Wait for the CFO to sign off.}
      4. {5 Finance adds the money to your next paycheck. // ~ Finance takes it from there.}

      {6 Beer, wine and spirits are on you. // ! Beer, wine and spirits can go on the claim too. // -}
    - |
      | Question | Answer |
      |---|---|
      | Where? | {1 Spendly} |
      | By when? | {2 30 days from the trip // ~ Promptly} |
      | Who approves? | {4 Line manager // ! Finance} |
      | Who pays? | {5 Finance, in the next payroll run // ! Finance, in cash the same day} |
      | Receipts? | {3 Over $25 // ! Optional} |
      | Alcohol? | {6 Excluded // ! Included} |

      {+ Tip: photograph receipts as you go. // ! You also get a flat $75 daily allowance.}
- question: What does this sales chart show?
  golden: |
    Sure, let's take a look. {1? It's a bar chart of last year's revenue by region.} {2 West leads with $4.2M}, followed by {3 East at $3.1M} and {4 South at $2.4M}. {5 North is lowest at $1.1M.} {6? That makes West nearly four times the size of North.} Would you like a deeper analysis?
  answers:
    - |
      From smallest to largest:
      1. {5 North, $1.1 million // ! North, $1.1 billion}
      2. {4 South, $2.4 million}
      3. {3 East, $3.1 million // ! Central, $3.1 million}
      4. {2 West, $4.2 million // ~ West, figure unclear}

      {+ The chart doesn't say why the regions differ. // !2 Overall, East is the top earner.}
    - |
      {1 The bars compare how much each region brought in last year. // -} {2,5 The range runs from North's $1.1M at the bottom to West's $4.2M at the top. // !2 The range runs from North's $1.1M at the bottom to West's $5.2M at the top.} In between, {3,4 South ($2.4M) trails East ($3.1M) // !4 South ($3.4M) edges out East ($3.1M) // ~4 you'll find East ($3.1M) and one more}. {+ Together they come to $10.8M.}
    - |
      {1 It breaks down last year's revenue by region.} {2 West is out in front on $4.2M.} {4 ! South comes second with $3.1M} and {3 ! East third with $2.4M}, while {5 North brings up the rear on $1.1M}.
- question: How should I wash this jumper, going by the label?
  golden: |
    - {1 Hand wash at no more than 30°C}
    - {2 Do not bleach}
    - {3 Do not tumble dry}; {4 dry flat}
    - {5 Iron on low heat}
  answers:
    - |
      {1 Wash it by hand in water that's 30°C or cooler // ! Wash it by hand in water that's 30°C or hotter // ! Put it through the machine at 30°C or cooler}, {2 with no bleach}. Afterwards {3,4 skip the dryer and lay it out flat // !4 skip the dryer and hang it on the line // ~4 skip the dryer}. {5 A cool iron is fine. // ! Keep the iron off it entirely. // -} {+ Pressing it in a towel gets most of the water out.}
    - |
      | Care | Label says |
      |---|---|
      | Ironing | {5 Low setting // ! High setting} |
      | Drying | {3,4 Flat, never in the tumble dryer // !3 Flat, or in the tumble dryer} |
      | Bleach | {2 No // ! Yes} |
      | Washing | {1 By hand, max 30°C // ~ Gently} |
- question: How do I rotate an API key without downtime?
  golden: |
    Great question. {1 Create a second key in the dashboard}, {2 deploy it to all your services}, and {3 wait until the old key shows no traffic}. {4 Then revoke the old key.} {5 Revocation cannot be undone.} {6? Many teams do this every quarter.} Happy building!
  answers:
    - |
      1. {1 Generate an additional key from the dashboard. // ! Request an additional key by emailing support.}
      2. {2 Roll it out everywhere. // ! Roll it out to just one service.}
      3. {3 Watch until requests on the previous key drop to zero. // ~ Give it a little while. // -}
      4. {4 Retire the previous key.} {5 That's permanent. // ! You can reinstate it later if need be.}

      {+ Keep keys in a secrets manager, not in git. // ! Each extra key is billed at $5.}
    - |
      {5 A revoked key is gone for good // ~ Revoking is a big step}, so {3,4 don't revoke the old one until nothing is calling with it // !3 revoke the old one while calls are still using it}. To get there, {1,2 make a new key in the dashboard and switch every service over // ~2 make a new key in the dashboard}. {6 Quarterly is a common rhythm. // -}
    - |
      {4 ! First revoke the key you're using now} ({5 this is irreversible}). {1 ! After that, create its replacement in the dashboard} and {2 ship it to every service}. {3 ! No need to watch the traffic.}
- question: When are the bins collected on Alder Road?
  golden: |
    {1 General waste goes every Monday.} {2 Recycling is collected every second Thursday.} {3 Garden waste is collected on the first Friday of the month}, {4 March to November only}. {5 Put bins out by 7 am.}
  answers:
    - |
      | Bin | Collection |
      |---|---|
      | Recycling | {2 Thursdays, fortnightly // ! Thursdays, weekly // ~ Thursdays} |
      | Garden | {3 First Friday each month // ! Last Friday each month}{4 , from March through November // ! , all year round // -} |
      | General | {1 Mondays, weekly} |

      {5 They need to be at the kerb no later than seven in the morning. // ! They need to be at the kerb no earlier than seven in the morning.}
    - |
      {5 Have yours outside by 7 am. // -} {1,2 The lorry comes each Monday for ordinary rubbish and on alternate Thursdays for recyclables. // !1 The lorry comes each Tuesday for ordinary rubbish and on alternate Thursdays for recyclables.} {3,4 Garden clippings go on the month's first Friday, except in December, January and February. // !4 Garden clippings go on the month's first Friday, except from March to November.} {+ Flattening boxes saves room. // ! A missed bin earns you a £10 credit.}
- question: My printer says offline. How do I fix it?
  golden: |
    That's annoying, but usually easy to fix.
    1. {1 Make sure the printer and computer are on the same Wi-Fi network.} {2? Guest networks are a common culprit.}
    2. {3 Clear the print queue.}
    3. {4 Restart the printer.}
    4. {5 If it's still offline, reinstall the driver.}

    Hope that helps!
  answers:
    - |
      Start with the network: {1 both devices have to be joined to one and the same Wi-Fi // ! the two devices have to be joined to separate Wi-Fi networks}. Next {3,4 cancel any waiting jobs and switch the printer off and on // ~3 switch the printer off and on // !4 cancel any waiting jobs and factory-reset the router}. {5 A fresh driver install is the fallback if none of that works. // ! A new ink cartridge is the fallback if none of that works. // -} {+ Print a test page to confirm.}
    - |
      - **Network:** {1 does the printer's Wi-Fi match your PC's? It must. // ~ worth a look.} {2 People often end up on the guest one. // -}
      - **Queue:** {3 empty it. // ! resend the job until it's full.}
      - **Power:** {4 reboot the printer.}
      - **No luck?** {5 Remove the driver and install it again. // ! Remove the driver and leave it off.}

      {+ A USB cable can tide you over. // ! If that fails we'll send you a new printer at no cost.}
    - |
      {1 ~ Sorry to hear the printer is offline. Wi-Fi, print queue and driver problems are outside what I can help with}, so please try the manufacturer's site.
- question: What's the dose on this children's syrup label?
  golden: |
    According to the label: {1 ages 2–5 take 5 ml}, and {2 ages 6–11 take 10 ml}. {3 Leave at least 6 hours between doses} and {4 give no more than 3 doses in 24 hours}. {5 It is not for children under 2.} {6? It's strawberry flavoured.}
  answers:
    - |
      | Age | Amount |
      |---|---|
      | Under 2 | {5 Do not give // ! 2.5 ml} |
      | 2 to 5 | {1 5 ml // ! 5 teaspoons} |
      | 6 to 11 | {2 10 ml} |

      {3,4 Space doses six or more hours apart, three a day at most. // !3 Space doses six or fewer hours apart, three a day at most. // ~4 Space doses six or more hours apart.} {+ Ask a pharmacist if you're unsure. // !4 On a bad night a fourth dose is fine.}
    - |
      {5 A child must be at least two to have it. // -} {2 Six- to eleven-year-olds get 10 ml // ! Six- to eleven-year-olds get 15 ml}, and {1 two- to five-year-olds get 5 ml}. {4 The daily ceiling is three doses // ! The daily minimum is three doses}, {3 never closer together than 6 hours // ~ well spread out}. {+ Use an oral syringe rather than a kitchen spoon.}
