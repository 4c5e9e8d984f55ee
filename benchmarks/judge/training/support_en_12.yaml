- question: Will my bag be checked through on my connection in Chicago?
  golden: |
    Good question, Mr Haddad! On your trip from Dublin to Denver, {1 your bag is tagged all the way through}, so {2 you don't collect it in Chicago}. {3? That's because you clear US customs in Dublin.}

    In Chicago:
    - {4 You land at Terminal 5 and leave from Terminal 1.}
    - {5 You'll go through security again.}
    - {6 Your layover is 2 hours 10 minutes.}

    {7? The train between terminals runs every few minutes}, and {8? there's a good popcorn stand near your gate}. Have a wonderful flight!
  answers:
    - |
      {1,2 Yes. Hand it over in Dublin and you won't see it again until Denver. // !2 It's labelled for Denver, but you have to pick it up in Chicago and drop it off again.} {6 You'll have 130 minutes // ! You'll have 70 minutes // ~ You'll have a while} to {4 get from Terminal 5 over to Terminal 1 // ! get from Terminal 1 over to Terminal 5 // ~ change terminals}, {5 with another security check on the way // ! with no further security check on the way}. {+ Keep your baggage receipt handy. // ! If you miss it, we'll pay you $400.}
    - |
      **Bag:** {1 checked through to Denver // ! checked to Chicago only}; {2 no pickup in Chicago // ! reclaim it in Chicago}
      **Terminals:** {4 arrive T5, depart T1 // ! arrive T5, depart T3}
      **Security:** {5 yes, once more // ~ follow the signs}
      **Time:** {6 2 h 10 min // ! 3 h 10 min}

      {3 Customs is done before you leave Dublin. // -} {+ Gates can change, so check the screens. // ! A $30 transfer fee per bag is due at check-in.}
- question: Why did my phone bill go up?
  golden: |
    {1 Your six-month half-price offer ended in April.} {2 Your plan has gone from £12 to its standard £24.} {3 There is also a one-off £3.60 for a call to Australia.}
  answers:
    - |
      Two reasons. {1,2 The 50% discount you had for half a year ran out in April, so the plan has doubled to £24. // !1 We raised prices for everyone in April, so the plan has doubled to £24. // !2 The 50% discount you had for half a year ran out in April, so the plan has risen to £36.} {3 You also rang Australia, which added £3.60 just this once. // ! You also received a call from Australia, which added £3.60 just this once. // ! You also have an Australia bundle, which adds £3.60 every month. // ~ There's also a small extra.} {+ I can look at cheaper plans with you. // ! I've extended the offer for another six months.}
    - |
      | Item | Before | Now |
      |---|---|---|
      | Plan | {2 £12 | £24 // ! £24 | £12} |
      | One-off call | none | {3 £3.60, to Australia // ! £3.60, to Austria // ! £6.30, to Australia} |

      {1 April was the end of your six months at half price. // ~ Plan prices can change over time. // -} {+ Every call is itemised in the app. // ! A £5 late fee has been added too.}
    - |
      {1 ! You went over your data allowance in April}, and {2 ! the extra usage came to £12, while your plan price is unchanged}. {3 A call to Australia added a one-off £3.60.}
- question: Do I need planning permission for a garden shed?
  golden: |
    Thanks for checking with Wrexley Council first! {1 You don't need permission if all of these apply:}

    - {2 It's behind the front wall of the house.}
    - {3 It's no taller than 2.5 metres.}
    - {4 Nobody will sleep in it.}

    {5 **Listed buildings always need permission.**} {6 If you do have to apply, the fee is £206.} {7? These rules are known as permitted development.} {8? It's a kindness to chat to your neighbours before you build}, {9? since most complaints we get come from surprises}. Good luck with the project!
  answers:
    - |
      {1 Not if it meets three tests. // ! Yes, even if it meets these three tests.} {2 It mustn't sit forward of your home's frontage // ! It must sit forward of your home's frontage}, {3 its height can't exceed 2.5 m // ! its width can't exceed 2.5 m, at any height // ~ it can't be too tall}, and {4 it can't serve as a bedroom // ! it can't have electricity, though sleeping there is fine}. {5 If your house is listed, you must apply regardless. // ! If your house is listed, you're exempt regardless. // -} {6 An application costs £206. // ! An application costs nothing.} {+ Your deeds may have rules of their own. // ! You must still register it with us for £30.}
    - |
      {1 No permission is needed when the shed is all of the following: // ! No permission is needed when the shed is any one of the following:}
      1. {2 behind the house's front wall // ~ sensibly placed}
      2. {3 2.5 m high or less // ! 4 m high or less}
      3. {4 not slept in // ! not used for storage}

      {5,6 Listed buildings always need it, and applying is £206. // !6 Listed buildings always need it, and applying is £602. // !5 Rented buildings always need it but listed ones don't, and applying is £206.} {8 Have a word with next door first. // -} {+ Our duty planner can advise if you're unsure. // ! Your neighbours must give written consent.}
- question: Can I cancel the order I placed ten minutes ago?
  golden: |
    {1 I've cancelled order 90412.} {2 Your card was not charged.} {3 The £10 voucher you used is back in your account} and {4 is valid until 30 June}.
  answers:
    - |
      {1 Done: 90412 won't be going ahead. // ! Too late: 90412 is already on its way. // ~ I've passed your request about 90412 to the warehouse.} {2 No money left your card. // ! The money taken from your card will be back in five days. // -} {3,4 You have your £10 voucher again, to spend by the end of June. // !4 You have your £10 voucher again, with no expiry date. // ~4 You have your £10 voucher again.} {+ You're welcome to reorder whenever you like. // ! A £1.50 cancellation fee will be billed separately.}
    - |
      **Order 90412:** {1 cancelled // ! on hold}
      **Card:** {2 not charged // ! charged, refund pending}
      **£10 voucher:** {3 restored to your account // ! used up, can't be restored}
      **Voucher expiry:** {4 30 June // ! 30 July}

      {+ Anything else I can do? // !1 The parcel will still be delivered on Friday as ordered.}
- question: How much can I withdraw from a cash machine?
  golden: |
    Hi there! With your Classic card {1 you can take out up to £300 a day}.

    **Fees**
    - {2 UK machines: free from us}, though {3 some private machines add their own charge}
    - {4 Abroad: £1.50 per withdrawal}

    Need more? {5 You can withdraw up to £5,000 at a branch with photo ID.} {6? The app has a map of nearby machines}, and {7? it's always wise to shield the keypad as you type}. I hope that helps, and thanks for banking with Tarnside. Have a good day!
  answers:
    - |
      {1 Your daily ceiling is £300. // ! Your weekly ceiling is £300. // ~ There's a daily ceiling.} {5 For bigger sums, as much as £5,000, go to a counter with picture ID. // ! For bigger sums, as much as £5,000, go to a counter; no ID is needed. // -} {2,4 We don't charge at home, and overseas it's £1.50 a time. // !4 We don't charge at home, and overseas it's 1.5% a time. // !2 We charge £1.50 a time, at home and overseas alike.} {3 Independent operators sometimes levy a fee of their own. // ! Independent operators never levy a fee of their own. // -} {+ The screen should warn you of any cost first. // ! You're limited to two withdrawals a month.}
    - |
      | Where | Limit | Our fee |
      |---|---|---|
      | UK ATM | {1 £300/day // ! £500/day} | {2 £0 // ! 50p} |
      | Overseas ATM | | {4 £1.50 each // ! Free // ~ Applies} |
      | Branch | {5 £5,000, with photo ID // ! Unlimited, with photo ID // ~ £5,000} | |

      {3 Private machines may charge separately. // ! We refund any charge from private machines.} {6 Find one on the map in our app. // -} {+ Other cards have different limits. // !1 At weekends you can take out as much as you like.}
    - |
      {1 ! Cash machines will give you up to £5,000 a day}, while {5 ! branches are limited to £300 with photo ID}. {2,4 It's free in the UK and £1.50 abroad.}
- question: Do you take my insurance at the clinic?
  golden: |
    {1 We are in network for BlueHarbor PPO but not BlueHarbor HMO.} {2 Your copay is due at check-in.} {3 Without accepted insurance, a visit costs $140.}
  answers:
    - |
      {1 With BlueHarbor, that's a yes for the PPO and a no for the HMO. // ! With BlueHarbor, that's a yes for the HMO and a no for the PPO. // ~ We work with some BlueHarbor plans.} {2 We collect your share when you arrive. // ! We bill your share by mail afterwards. // -} {3 If your plan isn't one we take, you'd pay $140 yourself. // ! If your plan isn't one we take, we can't see you. // ~ If your plan isn't one we take, self-pay rates apply.} {+ Your plan type is printed on your card. // ! Lab work is included at no cost.}
    - |
      - {1 BlueHarbor PPO is in network; BlueHarbor HMO is out // ! BlueHarbor PPO and HMO are both in network}
      - Copay: {2 pay at check-in // ! waived}
      - Self-pay: {3 $140 a visit // ! $140 a year // ! $410 a visit}

      {+ It's worth confirming benefits with your insurer. // ! New patients pay a $35 setup fee.}
- question: How do I get paid for the solar power I export?
  golden: |
    Lovely to hear you've gone solar! {1 Our SunBack tariff pays 15p per kWh exported.}

    **You'll need:**
    - {2 A smart meter}
    - {3 Your installer's certificate}

    {4 You don't have to buy your electricity from us.} {5 Apply on our website}; {6 payments are made quarterly into your bank account}. {7 We can't pay for anything exported before you're approved.} {8? A typical home exports about half of what it generates}, {9? mostly between April and September}. Here's to plenty of sunny days! Let me know if I can help further.
  answers:
    - |
      {5,1 Sign up online for SunBack, and each unit you send to the grid earns 15p. // !1 Sign up online for SunBack, and each unit you generate earns 15p, whether you export it or use it. // ~5 With SunBack, each unit you send to the grid earns 15p.} {2,3 We ask for the certificate from whoever fitted the panels, and your meter has to be a smart one. // !2 We ask for the certificate from whoever fitted the panels, and any old meter will do. // ~3 Your meter has to be a smart one.} {4 It's open to other suppliers' customers as well. // ! It's open to our own supply customers alone. // -} {6 The money reaches your bank every three months // ! The money comes off your bill every month}, {7 counting only from approval // ! backdated to the day of installation}. {+ Earnings will dip in winter. // ! The rate is guaranteed for 20 years.}
    - |
      **SunBack at a glance**

      Rate: {1 15p/kWh // ! 5p/kWh // ~ competitive}
      Requirements: {2 smart meter // ! home battery}, {3 installer's certificate // ! planning certificate}
      Must we supply you? {4 No // ! Yes}
      Apply: {5 on our website // ! through your installer}
      Paid: {6 quarterly, to your bank // ! yearly, to your bank}

      {7 Exports before approval aren't paid for. // ~ Timing matters. // -} {8 Homes usually export around half their output. // -} {+ Scan the certificate before you start. // ! There's a £45 registration fee.}
- question: Can I change my ferry crossing to another day?
  golden: |
    {1 Your Economy ticket can be changed for £15 plus any fare difference.} {2 Changes close four hours before sailing.} {3 If the new crossing is cheaper, we don't refund the difference.}
  answers:
    - |
      {1 Yes. On Economy you pay £15, and top up if the new sailing costs more. // ! Yes. On Economy you pay £15, with no top-up if the new sailing costs more. // ~ Yes. On Economy there's a £15 fee.} {3 Pick a cheaper one and the saving stays with us. // ! Pick a cheaper one and the saving comes back to you. // -} {2 It has to be done with four hours or more to go. // ! It has to be done with four days or more to go.} {+ Midweek boats tend to be quieter. // ! The first change also gets you a free cabin.}
    - |
      * Fee: {1 £15 + fare difference // ! £15 or the fare difference, whichever is lower}
      * Deadline: {2 4 hours before sailing // ! 4 hours after sailing // ~ before sailing}
      * Cheaper crossing: {3 no money back // ! difference given as a voucher}

      {+ Flexi tickets have no change fee, for next time. // !1 Since it's Economy, your change will be free.}
    - |
      {1 ! Economy tickets are fixed to the crossing you booked, so you'd need to buy a new one.} Sorry about that! {2 ~ Do arrive in good time for your sailing.}
- question: How do I make a complaint?
  golden: |
    I'm sorry we've let you down. Here's how it works at Halden Insurance:

    1. {1 Email complaints@halden.example with your policy number.}
    2. {2 We acknowledge it within three working days.}
    3. {3 We give a final response within eight weeks.}

    {4 If you're unhappy with that, you can go to the Ombudsman for free}, {5 within six months of our response}. {6? They're completely independent of us.} {7? A short timeline of what happened helps us investigate}, and {8? we use every complaint to improve our training}. Thank you for giving us the chance to put it right.
  answers:
    - |
      {1 Write to complaints@halden.example, quoting your policy number. // ! Write to claims@halden.example, quoting your policy number. // ~ Write to us with the details.} {2,3 You'll know we have it in three business days or less, and our decision takes eight weeks at most. // !3 You'll know we have it in three business days or less, and our decision takes eight days at most. // ~2 Our decision takes eight weeks at most.} {4,5 Still dissatisfied? You then have half a year to take it to the Ombudsman, at no cost to you. // !4 Still dissatisfied? You then have half a year to take it to the Ombudsman, for a £50 fee. // !5 Still dissatisfied? You must then wait half a year to take it to the Ombudsman, at no cost to you.} {+ Keep copies of anything you send. // ! Your premiums are paused while we look into it.}
    - |
      | Stage | What happens |
      |---|---|
      | You | {1 Email complaints@halden.example with your policy number // ! Send a letter by recorded post, as email isn't accepted} |
      | Acknowledgement | {2 Within 3 working days // ! Within 30 working days} |
      | Final response | {3 Within 8 weeks // ~ When we've finished} |
      | Escalation | {4 Ombudsman, free // ! None, our word is final} |
      | Time to escalate | {5 6 months from our response // ! 6 weeks from our response} |

      {7 Including a brief timeline is useful. // -} {+ Say what outcome you'd like. // ! Every upheld complaint earns £100.}
- question: Is the hotel accessible for a wheelchair user?
  golden: |
    {1 The main entrance is step-free}, and {2 the lift reaches every floor except the roof terrace}. {3 We have three rooms with roll-in showers.} {4 They must be booked by phone.}
  answers:
    - |
      Largely, yes. {1 You can wheel straight in at the front. // ! There are four steps at the front, so use the side door. // -} {2 The roof terrace is the one level you can't get to by lift. // ! You can get to every level by lift, right up to the roof terrace. // ~ There's a lift.} {3,4 Ring us to reserve one of the three bedrooms whose showers you can roll into, as that's the only way to book them. // !4 Go online to reserve one of the three bedrooms whose showers you can roll into, as that's the only way to book them. // !3 Ring us to reserve one of the three bedrooms with a shower over the bath, as that's the only way to book them.} {+ We can measure any doorway for you. // ! These rooms carry a £15 supplement.}
    - |
      - Entrance: {1 no steps // ~ on the high street}
      - Lift: {2 all floors but the roof terrace // ! all floors but the basement}
      - Rooms: {3 3 with roll-in showers // ! 13 with roll-in showers // ~ some adapted}
      - Booking them: {4 phone only // ! phone or website}

      {+ Let us know if you have other access needs. // ! Carers stay free.}
