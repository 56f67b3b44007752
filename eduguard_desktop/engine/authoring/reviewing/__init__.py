"""The check before signing: what the notes lack, and what gives an answer away."""
