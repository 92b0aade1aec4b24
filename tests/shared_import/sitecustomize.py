from shared_import import hand_over

hand_over()
