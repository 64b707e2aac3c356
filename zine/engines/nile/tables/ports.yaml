# Which of canoes, horses and camels each port sells. All sell everything else.
Khartoum: canoes, horses, camels
Lagos: []
Brass: canoes
Mombasa: horses, camels
Kilwa: canoes
Luanda: canoes
Benguela: []
Quelimane: canoes
Durban: horses
Cape Town: horses
